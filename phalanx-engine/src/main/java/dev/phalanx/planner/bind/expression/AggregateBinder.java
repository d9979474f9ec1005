package dev.phalanx.planner.bind.expression;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.error.Position;
import dev.phalanx.plan.aggregate.AggregateFunction;
import dev.phalanx.planner.bind.aggregate.BasicAggregates;
import dev.phalanx.planner.bind.aggregate.DerivedAggregates;
import dev.phalanx.planner.bind.scope.BlockGrouping;
import dev.phalanx.planner.bind.scope.Scope;
import dev.phalanx.planner.bind.typing.Calls;
import dev.phalanx.planner.bind.typing.Conversions;
import dev.phalanx.planner.bind.window.Reducer;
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

/**
 * Binds aggregates: each is handed to a grouping or a window, and becomes a reference to its
 * result.
 *
 * @param binder of the arguments
 */
record AggregateBinder(ExpressionBinder binder, Reducer reducer) {
  static final Set<String> NAMES =
      Stream.of(
              Set.of("AVG", "COUNT", "MAX", "MIN", "SUM"),
              DerivedAggregates.NAMES,
              OrderedAggregateBinder.NAMES)
          .flatMap(Set::stream)
          .collect(Collectors.toUnmodifiableSet());

  private static final Scalar ONE = new Scalar.Literal(BigDecimal.ONE, SqlType.NUMBER);

  /** Binds an aggregate without OVER, which is computed for each group. */
  static Scalar grouped(Expression aggregate, ExpressionBinder binder) {
    // An aggregate of an enclosing query's columns alone is that query's, if it has groups here.
    Scope outer = binder.scope().outer();
    if (outer != null && isOfOuterGroups(aggregate, binder.scope())) {
      return binder.in(outer).bind(aggregate);
    }
    BlockGrouping grouping = binder.scope().stage().grouping(aggregate.position());
    return new AggregateBinder(binder.in(binder.scope().at(grouping.input())), grouping)
        .bind(aggregate);
  }

  Scalar bind(Expression aggregate) {
    OrderedAggregateBinder ordered = new OrderedAggregateBinder(binder, reducer);
    return switch (aggregate) {
      case Expression.Keep keep -> ordered.bind(keep);
      case Expression.WithinGroup withinGroup -> ordered.bind(withinGroup);
      case Expression.Call call
          when OrderedAggregateBinder.NAMES.contains(call.function().name()) ->
          ordered.bind(call);
      case Expression.Call call -> plain(call);
      default -> countRows();
    };
  }

  private Scalar countRows() {
    return reducer.reduce(AggregateFunction.COUNT, ONE, false, "COUNT(*)");
  }

  private Scalar plain(Expression.Call call) {
    String name = call.function().name();
    int arity = DerivedAggregates.arity(name);
    CallBinder.requireArguments(call, arity, arity);
    Position position = call.position();
    Expression syntax = call.arguments().getFirst();

    if (DerivedAggregates.NAMES.contains(name)) {
      return derived(call);
    }
    Scalar argument = binder.bind(syntax);
    String label = argumentList(call);
    BiFunction<AggregateFunction, Scalar, Scalar> aggregate =
        (function, value) -> {
          boolean distinct =
              call.distinct()
                  && (function == AggregateFunction.COUNT || function == AggregateFunction.SUM);
          return reducer.reduce(function, value, distinct, function + label);
        };
    return switch (name) {
      case "COUNT" ->
          !call.distinct() && argument instanceof Scalar.Literal literal && literal.value() != null
              ? countRows()
              : aggregate.apply(AggregateFunction.COUNT, Conversions.typed(argument));
      case "SUM" ->
          checked(aggregate.apply(AggregateFunction.SUM, numeric(argument, position)), position);
      // The sum of no values is NULL, so their count of zero is never divided by.
      case "AVG" -> {
        Scalar value = reducer.repeatable(numeric(argument, position), binder.label(syntax));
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

  private Scalar derived(Expression.Call call) {
    String name = call.function().name();
    if (call.distinct() && call.arguments().size() > 1) {
      throw ErrorCode.DISTINCT_NOT_ALLOWED.error(
          "DISTINCT is not allowed for " + name, call.position());
    }

    List<Scalar> arguments =
        call.arguments().stream()
            .map(each -> reducer.repeatable(binder.bind(each), binder.label(each)))
            .toList();
    boolean distinct = call.distinct() && DerivedAggregates.heedsDistinct(name);
    String label = argumentList(call);
    BasicAggregates totals =
        (function, value) -> reducer.reduce(function, value, distinct, function + label);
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

  /** Intervals are summed as numbers, which go much further. Scaling one checks its size. */
  private static Scalar checked(Scalar sum, Position position) {
    return switch (sum.type().family()) {
      case MONTHS, SECONDS -> Calls.call("*", List.of(sum, ONE), position);
      default -> sum;
    };
  }

  private static Scalar numeric(Scalar argument, Position position) {
    return switch (argument.type().family()) {
      case NUMBER, DOUBLE, MONTHS, SECONDS -> argument;
      case TEXT, NULL, DATETIME, ZONED, RAW, BOOLEAN ->
          Conversions.cast(argument, SqlType.NUMBER, position);
    };
  }

  private static boolean isOfOuterGroups(Expression call, Scope scope) {
    return mentionsColumn(
            call,
            scope,
            input -> input.correlated() && input.stage().withoutWindows() instanceof BlockGrouping)
        && !mentionsColumn(call, scope, input -> !input.correlated());
  }

  private static boolean mentionsColumn(
      Expression argument, Scope block, Predicate<Scope.Input> test) {
    Scope scope = block.withResults(List.of());
    return Syntax.anyMatch(
        argument,
        part ->
            part instanceof Expression.Reference(QualifiedName name)
                && scope.find(name).orElse(null) instanceof Scope.Input input
                && test.test(input));
  }
}
