package dev.phalanx.planner.bind.expression;

import dev.phalanx.data.ErrorCode;
import dev.phalanx.data.Position;
import dev.phalanx.data.SqlType;
import dev.phalanx.plan.AggregateFunction;
import dev.phalanx.planner.bind.aggregate.DerivedAggregates;
import dev.phalanx.planner.bind.aggregate.Totals;
import dev.phalanx.planner.bind.scope.Grouping;
import dev.phalanx.planner.bind.scope.Scope;
import dev.phalanx.planner.bind.typing.Calls;
import dev.phalanx.planner.bind.typing.Conversions;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.QualifiedName;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Binds aggregates: each is handed to the block's grouping, and becomes a reference to it. */
record AggregateBinder(ExpressionBinder binder) {
  static final Set<String> NAMES =
      Stream.concat(
              Stream.of("AVG", "COUNT", "MAX", "MIN", "SUM"), DerivedAggregates.NAMES.stream())
          .collect(Collectors.toUnmodifiableSet());
  private static final ErrorCode DISTINCT_NOT_ALLOWED = new ErrorCode(30482);

  private static final Scalar ONE = new Scalar.Literal(BigDecimal.ONE, SqlType.NUMBER);

  Scalar countRows(Position position) {
    Grouping grouping = binder.scope().stage().grouping(position);
    return grouping.aggregate(AggregateFunction.COUNT, ONE, false, "COUNT(*)").reference();
  }

  Scalar bind(Expression.Call call) {
    String name = call.function().name();
    int arity = DerivedAggregates.arity(name);
    CallBinder.requireArguments(call, arity, arity);
    Position position = call.position();
    Expression syntax = call.arguments().getFirst();
    // An aggregate of an enclosing query's columns alone is that query's, if it has groups here.
    Scope outer = binder.scope().outer();
    if (outer != null && isOfOuterGroups(call)) {
      return binder.in(outer).bind(call);
    }
    Grouping grouping = binder.scope().stage().grouping(position);
    if (DerivedAggregates.NAMES.contains(name)) {
      return derived(call, grouping);
    }
    Scalar argument = binder.in(binder.scope().at(grouping.input())).bind(syntax);
    String label = argumentList(call);
    BiFunction<AggregateFunction, Scalar, Scalar> aggregate =
        (function, value) -> {
          boolean distinct =
              call.distinct()
                  && (function == AggregateFunction.COUNT || function == AggregateFunction.SUM);
          return grouping.aggregate(function, value, distinct, function + label).reference();
        };
    return switch (name) {
      case "COUNT" ->
          !call.distinct() && argument instanceof Scalar.Literal literal && literal.value() != null
              ? countRows(position)
              : aggregate.apply(AggregateFunction.COUNT, Conversions.typed(argument));
      case "SUM" -> aggregate.apply(AggregateFunction.SUM, numeric(argument, position));
      // The sum of no values is NULL, so their count of zero is never divided by.
      case "AVG" -> {
        Scalar value = grouping.repeatable(numeric(argument, position), binder.label(syntax));
        Scalar sum = aggregate.apply(AggregateFunction.SUM, value);
        Scalar count = aggregate.apply(AggregateFunction.COUNT, value);
        yield Calls.call("/", List.of(sum, count), position);
      }
      default ->
          Conversions.isUntyped(argument)
              ? argument
              : aggregate.apply(AggregateFunction.valueOf(name), argument);
    };
  }

  private Scalar derived(Expression.Call call, Grouping grouping) {
    String name = call.function().name();
    if (call.distinct() && call.arguments().size() > 1) {
      throw DISTINCT_NOT_ALLOWED.error("DISTINCT is not allowed for " + name, call.position());
    }
    ExpressionBinder input = binder.in(binder.scope().at(grouping.input()));
    List<Scalar> arguments =
        call.arguments().stream()
            .map(each -> grouping.repeatable(input.bind(each), binder.label(each)))
            .toList();
    boolean distinct = call.distinct() && DerivedAggregates.heedsDistinct(name);
    String label = argumentList(call);
    Totals totals =
        (function, value) ->
            grouping.aggregate(function, value, distinct, function + label).reference();
    return new DerivedAggregates(totals, distinct, call.position()).bind(name, arguments);
  }

  /** For labels. The text of an operator brings its own parentheses. */
  private String argumentList(Expression.Call call) {
    Expression argument = call.arguments().getFirst();
    String text = binder.label(argument);
    if (call.distinct()) {
      return "(DISTINCT " + text + ")";
    }
    return argument instanceof Expression.Binary ? text : "(" + text + ")";
  }

  private static Scalar numeric(Scalar argument, Position position) {
    return switch (argument.type().family()) {
      case NUMBER, DOUBLE -> argument;
      case TEXT, NULL, DATETIME, BOOLEAN -> Conversions.cast(argument, SqlType.NUMBER, position);
    };
  }

  private boolean isOfOuterGroups(Expression.Call call) {
    return mentionsColumn(call, input -> input.correlated() && input.stage() instanceof Grouping)
        && !mentionsColumn(call, input -> !input.correlated());
  }

  private boolean mentionsColumn(Expression argument, Predicate<Scope.Input> test) {
    Scope scope = binder.scope().withResults(List.of());
    return Syntax.anyMatch(
        argument,
        part ->
            part instanceof Expression.Reference(QualifiedName name)
                && scope.find(name).orElse(null) instanceof Scope.Input input
                && test.test(input));
  }
}
