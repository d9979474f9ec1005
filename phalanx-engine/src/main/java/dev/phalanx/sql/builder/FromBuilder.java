package dev.phalanx.sql.builder;

import static dev.phalanx.sql.builder.Tokens.position;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.error.Position;
import dev.phalanx.sql.grammar.SqlParser;
import dev.phalanx.sql.tree.FromItem;
import dev.phalanx.sql.tree.FromItem.JoinType;
import dev.phalanx.sql.tree.FromItem.Matching;
import dev.phalanx.sql.tree.Name;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.Nullable;

/** Builds the items of a FROM clause. */
public final class FromBuilder {
  private static final ErrorCode NOT_PROPERLY_ENDED = new ErrorCode(933);

  /** A join whose right side is still being read, because its condition has not come. */
  private record OpenJoin(FromItem left, SqlParser.JoinContext context) {}

  private final ExpressionBuilder expressions;
  private final QueryBuilder queries;

  FromBuilder(ExpressionBuilder expressions, QueryBuilder queries) {
    this.expressions = expressions;
    this.queries = queries;
  }

  /** A condition closes the latest open join, so {@code a JOIN b JOIN c ON x ON y} nests right. */
  FromItem build(SqlParser.JoinedTableContext context) {
    Deque<OpenJoin> open = new ArrayDeque<>();
    FromItem current = table(context.table());
    for (ParseTree step : context.children.subList(1, context.getChildCount())) {
      switch (step) {
        case SqlParser.JoinContext join when join.CROSS() != null ->
            current = join(current, join, table(join.table()), new Matching.Cross());
        case SqlParser.JoinContext join when join.NATURAL() != null ->
            current = join(current, join, table(join.table()), new Matching.Natural());
        case SqlParser.JoinContext join -> {
          open.push(new OpenJoin(current, join));
          current = table(join.table());
        }
        case SqlParser.ApplyContext apply -> current = apply(current, apply);
        case SqlParser.PartitionByContext partition ->
            current =
                new FromItem.Partitioned(
                    current,
                    expressions.buildAll(partition.expressionList().expression()),
                    position(partition));
        case SqlParser.JoinConditionContext condition ->
            current = close(open.poll(), current, condition);
        default -> throw Tokens.unknownAlternative(step);
      }
    }
    if (!open.isEmpty()) {
      throw ErrorCode.MISSING_KEYWORD.error(
          "missing keyword: expected ON or USING (or write CROSS JOIN) for the join",
          position(open.element().context()));
    }
    return current;
  }

  private FromItem close(
      @Nullable OpenJoin open, FromItem right, SqlParser.JoinConditionContext condition) {
    if (open == null) {
      throw NOT_PROPERLY_ENDED.error(
          "SQL command not properly ended: no join takes the condition", position(condition));
    }
    Matching matching =
        condition.ON() != null
            ? new Matching.On(expressions.build(condition.expression()))
            : new Matching.Using(Tokens.names(condition.nameList()));
    return join(open.left(), open.context(), right, matching);
  }

  private static FromItem join(
      FromItem left, SqlParser.JoinContext context, FromItem right, Matching matching) {
    JoinType type =
        context.side == null ? JoinType.INNER : Tokens.constant(JoinType.class, context.side);
    return new FromItem.Join(type, left, right, matching, position(context));
  }

  private FromItem apply(FromItem left, SqlParser.ApplyContext context) {
    Position position = position(context);
    return new FromItem.Join(
        context.OUTER() == null ? JoinType.INNER : JoinType.LEFT,
        left,
        new FromItem.Lateral(table(context.table()), position),
        new Matching.Cross(),
        position);
  }

  FromItem table(SqlParser.TableContext context) {
    FromItem item = source(context.source());
    for (SqlParser.PivotingContext pivoting : context.pivoting()) {
      item = new PivotBuilder(expressions).build(item, pivoting);
    }
    return item;
  }

  private FromItem source(SqlParser.SourceContext context) {
    return switch (context) {
      case SqlParser.NamedTableContext named when named.sample() != null -> sampled(named);
      case SqlParser.NamedTableContext named when named.arguments() == null -> named(named);
      case SqlParser.NamedTableContext call ->
          new FromItem.TableFunction(
              Tokens.tableName(call.tableName()),
              arguments(call.arguments(), expressions),
              Tokens.alias(call.alias()));
      case SqlParser.TableCallContext call ->
          new FromItem.TableFunction(
              Tokens.qualifiedName(call.qualifiedName()),
              arguments(call.arguments(), expressions),
              Tokens.alias(call.alias()));
      case SqlParser.FileTableContext file -> FileBuilder.file(file);
      case SqlParser.InlineViewContext view -> inlineView(view);
      case SqlParser.EnclosedTableContext enclosed -> enclosed(enclosed);
      default -> throw Tokens.unknownAlternative(context);
    };
  }

  private FromItem.Table named(SqlParser.NamedTableContext context) {
    return new FromItem.Table(
        new PartitionBuilder(expressions).table(context.tableName(), context.partitionName()),
        Tokens.alias(context.alias()));
  }

  private FromItem sampled(SqlParser.NamedTableContext context) {
    SqlParser.SampleContext sample = context.sample();
    if (context.arguments() != null) {
      throw NOT_PROPERLY_ENDED.error(
          "SQL command not properly ended: only a table can be sampled", position(sample));
    }
    return new FromItem.Sampled(
        named(context),
        sample.BLOCK() != null,
        expressions.build(sample.percent),
        expressions.buildOptional(sample.seed),
        position(sample));
  }

  private FromItem inlineView(SqlParser.InlineViewContext context) {
    FromItem view =
        new FromItem.InlineView(
            queries.build(context.subquery().query()),
            Tokens.alias(context.alias()),
            Tokens.names(context.nameList()),
            position(context));
    return context.LATERAL() == null ? view : new FromItem.Lateral(view, position(context));
  }

  private FromItem enclosed(SqlParser.EnclosedTableContext context) {
    FromItem inner = build(context.joinedTable());
    Name alias = Tokens.alias(context.alias());
    if (alias == null) {
      return inner;
    }
    List<Name> columns = Tokens.names(context.nameList());
    return switch (inner) {
      case FromItem.InlineView view when view.alias() == null ->
          new FromItem.InlineView(view.query(), alias, columns, view.position());
      case FromItem.Table table when table.alias() == null && columns.isEmpty() ->
          new FromItem.Table(table.name(), alias);
      default ->
          throw NOT_PROPERLY_ENDED.error(
              "SQL command not properly ended: only a table or a query can take the alias " + alias,
              alias.position());
    };
  }

  public static List<FromItem.Argument> arguments(
      SqlParser.@Nullable ArgumentsContext context, ExpressionBuilder expressions) {
    return context == null
        ? List.of()
        : Tokens.map(context.argument(), argument -> argument(argument, expressions));
  }

  private static FromItem.Argument argument(
      SqlParser.ArgumentContext context, ExpressionBuilder expressions) {
    Name name = context.name() == null ? null : Tokens.name(context.name());
    return new FromItem.Argument(name, expressions.build(context.expression()));
  }
}
