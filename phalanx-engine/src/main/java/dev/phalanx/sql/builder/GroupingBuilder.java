package dev.phalanx.sql.builder;

import static dev.phalanx.sql.builder.Tokens.map;

import dev.phalanx.sql.grammar.SqlParser;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.GroupingElement;
import java.util.List;

/** Builds the elements of GROUP BY. To the grammar, ROLLUP and CUBE are calls. */
record GroupingBuilder(ExpressionBuilder expressions) {
  GroupingElement build(SqlParser.GroupingElementContext context) {
    if (context.SETS() == null) {
      return set(context.groupingSet(0));
    }
    return new GroupingElement.Sets(map(context.groupingSet(), this::set));
  }

  private GroupingElement set(SqlParser.GroupingSetContext context) {
    if (context.expression() == null) {
      return new GroupingElement.Keys(List.of());
    }
    Expression key = expressions.build(context.expression());
    if (key instanceof Expression.Call call && !call.distinct() && !call.arguments().isEmpty()) {
      List<GroupingElement.Keys> parts = map(call.arguments(), GroupingBuilder::keys);
      if (call.function().parts().equals(List.of("ROLLUP"))) {
        return new GroupingElement.Rollup(parts);
      }
      if (call.function().parts().equals(List.of("CUBE"))) {
        return new GroupingElement.Cube(parts);
      }
    }
    return keys(key);
  }

  private static GroupingElement.Keys keys(Expression written) {
    return new GroupingElement.Keys(ExpressionBuilder.items(written));
  }
}
