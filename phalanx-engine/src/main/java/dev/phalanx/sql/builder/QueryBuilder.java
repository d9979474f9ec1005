package dev.phalanx.sql.builder;

import static dev.phalanx.sql.builder.Tokens.map;
import static dev.phalanx.sql.builder.Tokens.position;

import dev.phalanx.data.ErrorCode;
import dev.phalanx.data.Position;
import dev.phalanx.data.SqlType;
import dev.phalanx.sql.grammar.SqlParser;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Query;
import dev.phalanx.sql.tree.SelectItem;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Builds queries. */
final class QueryBuilder {
  private static final Pattern BLANKS = Pattern.compile("\\s+");
  private static final Set<String> GROUPING_EXTENSIONS = Set.of("ROLLUP", "CUBE");

  private final ExpressionBuilder expressions;
  private final FromBuilder tables;

  QueryBuilder(Placeholders placeholders) {
    this.expressions = new ExpressionBuilder(placeholders, this);
    this.tables = new FromBuilder(expressions, this);
  }

  ExpressionBuilder expressions() {
    return expressions;
  }

  FromBuilder tables() {
    return tables;
  }

  Query build(SqlParser.QueryContext context) {
    List<Query.NamedQuery> named = map(context.namedQuery(), this::namedQuery);
    Query query = term(context.queryTerm());
    for (SqlParser.SetOperationContext operation : context.setOperation()) {
      Query.SetOperator operator =
          operation.EXCEPT() != null
              ? Query.SetOperator.MINUS
              : Tokens.constant(Query.SetOperator.class, operation.operator);
      query =
          new Query.SetOperation(
              operator,
              operation.ALL() != null,
              query,
              term(operation.queryTerm()),
              position(operation));
    }
    if (context.ORDER() != null || context.rowLimit() != null) {
      query = ordered(query, context);
    }
    return named.isEmpty() ? query : new Query.With(named, query, position(context));
  }

  private Query.NamedQuery namedQuery(SqlParser.NamedQueryContext context) {
    return new Query.NamedQuery(
        Tokens.name(context.name()),
        Tokens.names(context.nameList()),
        build(context.enclosedQuery().query()));
  }

  private Query term(SqlParser.QueryTermContext context) {
    if (context.select() != null) {
      return select(context.select());
    }
    if (context.enclosedQuery() != null) {
      return build(context.enclosedQuery().query());
    }
    return new Query.ValueRows(map(context.valueRow(), expressions::buildRow), position(context));
  }

  private Query ordered(Query body, SqlParser.QueryContext context) {
    List<Query.SortKey> keys = map(context.sortKey(), this::sortKey);
    SqlParser.RowLimitContext rows = context.rowLimit();
    Position position =
        context.ORDER() != null ? position(context.ORDER().getSymbol()) : position(rows);
    if (rows == null) {
      return new Query.Ordered(body, keys, null, null, position);
    }
    Expression offset =
        rows.offset() == null ? null : expressions.build(rows.offset().expression());
    return new Query.Ordered(body, keys, offset, limit(rows), position);
  }

  private @Nullable Expression limit(SqlParser.RowLimitContext context) {
    SqlParser.FetchContext fetch = context.fetch();
    if (fetch == null) {
      return context.limit() == null
          ? null
          : expressions.buildOptional(context.limit().expression());
    }
    return fetch.expression() == null
        ? new Expression.Literal(BigDecimal.ONE, SqlType.NUMBER, position(fetch))
        : expressions.build(fetch.expression());
  }

  private Query.SortKey sortKey(SqlParser.SortKeyContext context) {
    boolean descending = context.DESC() != null;
    boolean nullsFirst = context.NULLS() == null ? descending : context.FIRST() != null;
    return new Query.SortKey(expressions.build(context.expression()), descending, nullsFirst);
  }

  private Query select(SqlParser.SelectContext context) {
    return new Query.Select(
        HintReader.read(context.HINT()),
        context.DISTINCT() != null || context.UNIQUE() != null,
        map(context.selectItem(), this::selectItem),
        map(context.joinedTable(), tables::build),
        expressions.buildOptional(context.where),
        context.connectBy() == null ? null : connectBy(context.connectBy()),
        context.groupBy() == null ? List.of() : groupBy(context.groupBy()),
        context.having() == null ? null : expressions.build(context.having().expression()),
        position(context));
  }

  private SelectItem selectItem(SqlParser.SelectItemContext context) {
    if (context.STAR() != null) {
      QualifiedName table = context.name().isEmpty() ? null : Tokens.qualifiedName(context.name());
      return new SelectItem.AllColumns(table, position(context));
    }
    String text = BLANKS.matcher(context.expression().getText()).replaceAll("");
    return new SelectItem.Value(
        expressions.build(context.expression()),
        Tokens.alias(context.alias()),
        text.toUpperCase(Locale.ROOT));
  }

  private Query.ConnectBy connectBy(SqlParser.ConnectByContext context) {
    SqlParser.StartWithContext startWith = context.startWith();
    return new Query.ConnectBy(
        expressions.build(context.expression()),
        startWith == null ? null : expressions.build(startWith.expression()),
        position(context.CONNECT().getSymbol()));
  }

  /** {@code GROUP BY (a, b)} is {@code GROUP BY a, b}. */
  private List<Expression> groupBy(SqlParser.GroupByContext context) {
    List<Expression> keys = new ArrayList<>();
    for (Expression key : expressions.buildAll(context.expression())) {
      switch (key) {
        case Expression.Row row -> keys.addAll(row.items());
        case Expression.Call call when GROUPING_EXTENSIONS.contains(call.function().toString()) ->
            throw ErrorCode.UNIMPLEMENTED.error(
                "unimplemented feature: GROUP BY " + call.function(), call.position());
        default -> keys.add(key);
      }
    }
    return List.copyOf(keys);
  }
}
