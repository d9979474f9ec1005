package dev.phalanx.planner.bind;

import dev.phalanx.data.ErrorCode;
import dev.phalanx.data.Position;
import dev.phalanx.data.SqlType;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.planner.bind.expression.ExpressionBinder;
import dev.phalanx.planner.bind.scope.BoundQuery;
import dev.phalanx.planner.bind.scope.NamedColumn;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.planner.bind.scope.Namespace;
import dev.phalanx.planner.bind.typing.Conversions;
import dev.phalanx.planner.hint.QueryBlock;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.BoundStatement;
import dev.phalanx.planner.logical.Origins;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.sql.Parser;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.storage.ColumnDefinition;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.TableSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The table whose rows a statement changes, under the name by which the statement knows it. */
record TargetTable(QueryBinder queries, Table table, String alias) {
  private static final ErrorCode NOT_WRITABLE = new ErrorCode(1732);

  /** The table's rows, with their ids, which no name stands for. */
  record Rows(Source source, Attribute id) {
    List<NamedColumn> columns() {
      return source.names().columns();
    }
  }

  static TargetTable find(QueryBinder queries, QualifiedName name, @Nullable Name alias) {
    Binding binding = queries.binding();
    TableSource source =
        binding.findTable(name).orElseThrow(() -> binding.noSuchTable(name, List.of()));
    if (source instanceof Table table) {
      return new TargetTable(queries, table, alias == null ? table.name() : alias.text());
    }
    throw NOT_WRITABLE.error(
        Names.quoted(name.name()) + " belongs to the system, and can only be read",
        name.position());
  }

  /** Also declares the alias in the block. */
  Rows scan(QueryBlock block) {
    List<NamedColumn> columns = queries.binding().scan(table, alias).columns();
    Attribute id = queries.context().newAttribute(Names.quoted(alias) + ".ROWID", SqlType.INTEGER);
    List<Attribute> attributes = new ArrayList<>(NamedColumn.attributes(columns));
    attributes.add(id);
    List<Integer> positions =
        IntStream.concat(IntStream.range(0, columns.size()), IntStream.of(Table.ROW_ID))
            .boxed()
            .toList();
    Relation scan = new Relation.Scan(table, alias, attributes, positions, Optional.empty());
    return new Rows(
        new Source(
            Origins.within(scan, block.declare(alias, table.name())), Namespace.of(alias, columns)),
        id);
  }

  /** The columns that a statement lists, or all of them if it lists none. */
  List<ColumnDefinition> columns(List<QualifiedName> names) {
    if (names.isEmpty()) {
      return table.columns();
    }
    Names.requireDistinct(
        names.stream().map(name -> new Name(name.name(), name.position())).toList());
    return names.stream().map(this::column).toList();
  }

  /** The value as the column will store it. The expression may be DEFAULT. */
  Scalar value(ColumnDefinition column, Expression expression, ExpressionBinder binder) {
    return expression instanceof Expression.Default
        ? defaultOf(column)
        : stored(column, binder.bind(expression), expression.position());
  }

  Scalar stored(ColumnDefinition column, Scalar value, Position position) {
    return Conversions.assigned(value, table.name(), column, position);
  }

  /** A value for each of the table's columns: the given one, or else its default. */
  List<Scalar> newRow(List<ColumnDefinition> given, List<Scalar> values) {
    if (given.equals(table.columns())) {
      return values;
    }
    List<Scalar> row = new ArrayList<>();
    for (ColumnDefinition column : table.columns()) {
      int index = given.indexOf(column);
      row.add(index < 0 ? defaultOf(column) : values.get(index));
    }
    return row;
  }

  /** Computes a value for each of the table's columns, after the leading attributes. */
  BoundQuery project(Relation input, List<Relation.Assignment> leading, List<Scalar> row) {
    List<Relation.Assignment> assignments = new ArrayList<>(leading);
    List<NamedColumn> columns = new ArrayList<>();
    leading.forEach(
        each -> columns.add(new NamedColumn(each.attribute().label(), each.attribute())));
    for (int index = 0; index < row.size(); index++) {
      ColumnDefinition column = table.columns().get(index);
      Attribute attribute =
          queries.context().newAttribute(Names.quoted(column.name()), column.type());
      assignments.add(new Relation.Assignment(attribute, row.get(index)));
      columns.add(new NamedColumn(column.name(), attribute));
    }
    return new BoundQuery(new Relation.Project(input, assignments), columns);
  }

  /** The guards of the table's checks, for rows whose last columns are the table's. */
  List<Scalar> guards(BoundQuery rows) {
    int width = rows.columns().size();
    return rules()
        .guards(table.checks(), rows.columns().subList(width - table.columns().size(), width));
  }

  BoundStatement.Write write(PlanNode.WriteKind kind, List<Scalar> guards) {
    return new BoundStatement.Write(kind, table.name(), table.degree(), guards);
  }

  private Scalar defaultOf(ColumnDefinition column) {
    return column
        .defaultText()
        .map(text -> rules().bindDefault(column, Parser.parseExpression(text)))
        .orElseGet(() -> new Scalar.Literal(null, column.type()));
  }

  private RuleBinder rules() {
    return new RuleBinder(queries, table.name(), table.columns());
  }

  private ColumnDefinition column(QualifiedName name) {
    if (!name.qualifier().isEmpty() && !name.qualifier().getLast().equals(alias)) {
      throw Names.invalid(
          name, " (only the columns of " + Names.quoted(alias) + " can be changed)");
    }
    for (ColumnDefinition column : table.columns()) {
      if (column.name().equals(name.name())) {
        return column;
      }
    }
    throw Names.invalid(
        name,
        Names.suggestion(
            name.name(), table.columns().stream().map(ColumnDefinition::name).toList()));
  }
}
