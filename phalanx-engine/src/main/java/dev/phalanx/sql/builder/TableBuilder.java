package dev.phalanx.sql.builder;

import static dev.phalanx.sql.builder.Tokens.position;

import dev.phalanx.data.ErrorCode;
import dev.phalanx.runtime.Degree;
import dev.phalanx.sql.grammar.SqlParser;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the statements that define a table. */
final class TableBuilder {
  private static final ErrorCode MISSING_LEFT_PARENTHESIS = new ErrorCode(906);
  private static final ErrorCode TYPE_NOT_ALLOWED = new ErrorCode(1773);
  private static final ErrorCode CONFLICTING_NULLABILITY = new ErrorCode(2258);
  private static final ErrorCode TYPE_REQUIRED = new ErrorCode(2263);
  private static final ErrorCode SECOND_PARALLEL_CLAUSE = new ErrorCode(12812);
  private static final ErrorCode INVALID_DEGREE = new ErrorCode(12813);

  private TableBuilder() {}

  static Statement create(SqlParser.CreateTableContext context, QueryBuilder queries) {
    QualifiedName table = Tokens.tableName(context.tableName());
    boolean ifNotExists = context.IF() != null;
    Degree degree = degree(context.tableProperty());
    if (context.query() != null) {
      return new Statement.CreateTableAs(
          HintReader.read(context.HINT()),
          table,
          ifNotExists,
          Tokens.map(context.column(), TableBuilder::queryColumn),
          degree,
          queries.build(context.query()));
    }
    if (context.column().isEmpty()) {
      throw MISSING_LEFT_PARENTHESIS.error(
          "missing left parenthesis: expected a list of columns or AS SELECT for " + table,
          table.position());
    }
    return new Statement.CreateTable(
        table, ifNotExists, Tokens.map(context.column(), TableBuilder::declaration), degree);
  }

  static Statement alter(SqlParser.AlterTableContext context) {
    return new Statement.AlterTable(
        Tokens.tableName(context.tableName()), degree(context.tableProperty()));
  }

  static Degree degree(SqlParser.ParallelContext context) {
    if (context.degree == null) {
      return Degree.DEFAULT;
    }
    int servers = Tokens.integer(context.degree);
    if (servers < 1) {
      throw INVALID_DEGREE.error(
          "the value for PARALLEL or DEGREE must be greater than 0", position(context.degree));
    }
    return new Degree.Exactly(servers);
  }

  private static @Nullable Degree degree(List<SqlParser.TablePropertyContext> properties) {
    Degree degree = null;
    for (SqlParser.TablePropertyContext property : properties) {
      if (property.physicalProperty() != null) {
        continue;
      }
      if (degree != null) {
        throw SECOND_PARALLEL_CLAUSE.error(
            "only one PARALLEL or NOPARALLEL clause may be given; remove the one",
            position(property));
      }
      degree = property.parallel() == null ? Degree.SERIAL : degree(property.parallel());
    }
    return degree;
  }

  private static Statement.ColumnDeclaration declaration(SqlParser.ColumnContext context) {
    Name name = Tokens.name(context.name());
    if (context.dataType() == null) {
      throw TYPE_REQUIRED.error("need to specify the datatype for column " + name, name.position());
    }
    return new Statement.ColumnDeclaration(
        name, TypeBuilder.build(context.dataType()), nullable(context));
  }

  private static Statement.QueryColumn queryColumn(SqlParser.ColumnContext context) {
    if (context.dataType() != null) {
      throw TYPE_NOT_ALLOWED.error(
          "CREATE TABLE AS SELECT takes its types from the query (use CAST there); remove the type",
          position(context.dataType()));
    }
    return new Statement.QueryColumn(Tokens.name(context.name()), nullable(context));
  }

  private static boolean nullable(SqlParser.ColumnContext context) {
    List<SqlParser.NullabilityContext> clauses = context.nullability();
    if (clauses.size() > 1) {
      throw CONFLICTING_NULLABILITY.error(
          "duplicate or conflicting NULL and NOT NULL specifications", position(clauses.get(1)));
    }
    return clauses.isEmpty() || clauses.getFirst().NOT() == null;
  }
}
