package dev.phalanx.sql.builder;

import static dev.phalanx.sql.builder.Tokens.map;
import static dev.phalanx.sql.builder.Tokens.position;

import dev.phalanx.sql.grammar.SqlParser;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.FromItem;
import dev.phalanx.sql.tree.Name;
import java.util.List;

/** Builds PIVOT and UNPIVOT. */
record PivotBuilder(ExpressionBuilder expressions) {
  FromItem build(FromItem input, SqlParser.PivotingContext context) {
    Name alias = Tokens.alias(context.alias());
    SqlParser.PivotContext pivot = context.pivot();
    if (pivot != null) {
      return new FromItem.Pivot(
          input,
          map(pivot.aggregates, expressions::buildNamed),
          names(pivot.names()),
          map(pivot.headings, expressions::buildNamed),
          alias,
          position(context));
    }
    SqlParser.UnpivotContext unpivot = context.unpivot();
    return new FromItem.Unpivot(
        input,
        unpivot.INCLUDE() != null,
        names(unpivot.measures),
        names(unpivot.labels),
        map(unpivot.unpivoted(), this::unpivoted),
        alias,
        position(context));
  }

  private FromItem.Unpivoted unpivoted(SqlParser.UnpivotedContext context) {
    Expression labels = expressions.buildOptional(context.expression());
    return new FromItem.Unpivoted(
        names(context.names()), labels == null ? List.of() : ExpressionBuilder.items(labels));
  }

  private static List<Name> names(SqlParser.NamesContext context) {
    return context.name() == null
        ? Tokens.names(context.nameList())
        : List.of(Tokens.name(context.name()));
  }
}
