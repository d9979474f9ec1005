package dev.phalanx.planner.bind.expression;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.error.Position;
import dev.phalanx.plan.window.Frame;
import dev.phalanx.planner.bind.scope.RowStage;
import dev.phalanx.planner.bind.typing.Conversions;
import dev.phalanx.planner.bind.typing.Instants;
import dev.phalanx.planner.bind.window.AnalyticFunctions;
import dev.phalanx.planner.bind.window.FrameReducer;
import dev.phalanx.planner.bind.window.WindowSpec;
import dev.phalanx.planner.bind.window.Windows;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.OverClause;
import dev.phalanx.sql.tree.Query;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Binds a call with OVER.
 *
 * @param binder of its operands, which cannot be analytic themselves
 */
record AnalyticBinder(ExpressionBinder binder, Windows windows) {
  private static final ErrorCode INVALID_TYPE = new ErrorCode(902);
  private static final ErrorCode NOT_ALLOWED = new ErrorCode(30483);
  private static final ErrorCode MISSING_ORDER = new ErrorCode(30485);
  private static final ErrorCode INVALID_FRAME = new ErrorCode(30486);

  static Scalar bind(Expression.Analytic call, ExpressionBinder outer) {
    if (!(outer.scope().stage() instanceof RowStage.Analytic(RowStage input, Windows windows))) {
      throw NOT_ALLOWED.error(
          "window functions are not allowed here: they go in the select list, QUALIFY or ORDER BY,"
              + " and not inside aggregates or each other",
          call.position());
    }
    return new AnalyticBinder(outer.in(outer.scope().at(input)), windows).bind(call);
  }

  private Scalar bind(Expression.Analytic analytic) {
    Position position = analytic.position();
    Expression function = analytic.function();
    String name = function instanceof Expression.Call call ? call.function().toString() : "";
    if ((analytic.ignoreNulls() && !AnalyticFunctions.FETCHING.contains(name))
        || (analytic.fromLast() && !name.equals("NTH_VALUE"))) {
      throw ErrorCode.MISPLACED_CLAUSE.error(
          "missing right parenthesis: this function takes no IGNORE NULLS or FROM LAST", position);
    }
    WindowSpec spec = spec(analytic.window());
    if (Syntax.isAggregate(function)) {
      return new AggregateBinder(
              binder, new FrameReducer(windows, spec, isSteady(analytic.window(), spec), position))
          .bind(function);
    }
    List<Integer> arity = AnalyticFunctions.ARITIES.get(name);
    if (arity == null || !(function instanceof Expression.Call call) || call.distinct()) {
      throw NOT_ALLOWED.error(
          arity == null
              ? name + " is neither an aggregate nor an analytic function, and takes no OVER"
              : name + " takes no DISTINCT",
          position);
    }
    CallBinder.requireArguments(call, arity.getFirst(), arity.getLast());
    if (spec.order().isEmpty() && AnalyticFunctions.ORDERED.contains(name)) {
      throw MISSING_ORDER.error(
          "missing ORDER BY expression in the window specification of " + name, position);
    }
    return new AnalyticFunctions(windows, spec, binder.label(analytic), position)
        .bind(
            name,
            call.arguments().stream().map(this::operand).toList(),
            analytic.ignoreNulls(),
            analytic.fromLast());
  }

  private Scalar operand(Expression expression) {
    return windows.repeatable(binder.bind(expression), binder.label(expression));
  }

  private WindowSpec spec(OverClause window) {
    List<Scalar> partition =
        window.partitionBy().stream().map(key -> Conversions.typed(operand(key))).toList();
    List<WindowSpec.Key> order =
        window.orderBy().stream()
            .map(key ->
                new WindowSpec.Key(
                    Conversions.typed(operand(key.expression())),
                    key.descending(),
                    key.nullsFirst()))
            .toList();
    OverClause.Frame frame = window.frame();
    if (frame == null) {
      return new WindowSpec(
          partition, order, order.isEmpty() ? Frame.wholePartition() : Frame.throughPeers());
    }
    OverClause.Reach start = frame.start().reach();
    OverClause.Reach end = frame.end().reach();
    if (start == OverClause.Reach.UNBOUNDED_FOLLOWING
        || end == OverClause.Reach.UNBOUNDED_PRECEDING
        || start.compareTo(end) > 0) {
      throw INVALID_FRAME.error(
          "invalid window aggregation group: the frame ends before it starts", frame.position());
    }
    return new WindowSpec(
        partition,
        order,
        new Frame<>(
            Frame.Unit.valueOf(frame.unit().name()),
            edge(frame.start(), frame.unit(), window.orderBy()),
            edge(frame.end(), frame.unit(), window.orderBy()),
            Frame.Exclusion.valueOf(frame.exclusion().name())));
  }

  private Frame.Edge<Scalar> edge(
      OverClause.Bound bound, OverClause.Unit unit, List<Query.SortKey> order) {
    Expression offset = bound.offset();
    if (offset == null) {
      return bound.reach() == OverClause.Reach.CURRENT_ROW
          ? new Frame.Current<>()
          : new Frame.Unbounded<>();
    }
    boolean precedes = bound.reach() == OverClause.Reach.PRECEDING;
    return new Frame.Offset<>(
        unit == OverClause.Unit.RANGE
            ? limit(offset, precedes, order)
            : Conversions.implicit(operand(offset), SqlType.NUMBER, offset.position()),
        precedes);
  }

  /** The value of the order key at the edge of a RANGE frame. */
  private Scalar limit(Expression offset, boolean precedes, List<Query.SortKey> order) {
    Position position = offset.position();
    if (order.size() != 1) {
      throw INVALID_FRAME.error(
          "invalid window aggregation group: a RANGE with an offset needs exactly one ORDER BY key",
          position);
    }
    Query.SortKey key = order.getFirst();
    SqlType type = Conversions.typed(binder.bind(key.expression())).type();
    if (type.family() == SqlType.Family.TEXT || type.family() == SqlType.Family.BOOLEAN) {
      throw INVALID_TYPE.error(
          "invalid datatype: a RANGE with an offset cannot be ordered by " + type, position);
    }
    requireNotNegative(offset);
    Expression.Operator operator =
        precedes == key.descending() ? Expression.Operator.ADD : Expression.Operator.SUBTRACT;
    return Instants.of(
        Conversions.implicit(
            operand(new Expression.Binary(operator, key.expression(), offset, position)),
            type,
            position));
  }

  /** Months differ in length, and offsets from a double or days from a timestamp are rounded. */
  private boolean isSteady(OverClause window, WindowSpec spec) {
    OverClause.Frame frame = window.frame();
    if (frame == null || spec.frame().offsets().isEmpty()) {
      return true;
    }
    if (frame.unit() != OverClause.Unit.RANGE) {
      return spec.frame().offsets().stream().allMatch(Constants::isConstant);
    }
    SqlType key = spec.order().getFirst().value().type();
    boolean addsExactly = key.family() == SqlType.Family.NUMBER || key.equals(SqlType.DATE);
    return Stream.of(frame.start(), frame.end())
        .flatMap(bound -> Stream.ofNullable(bound.offset()))
        .allMatch(offset ->
            constant(offset)
                    .filter(value -> value.type().family() == SqlType.Family.SECONDS)
                    .isPresent()
                || (addsExactly
                    && constant(offset)
                        .filter(value -> value.type().family() == SqlType.Family.NUMBER)
                        .isPresent()));
  }

  /** The offset, if it is written as a constant. */
  private Optional<Scalar> constant(Expression offset) {
    boolean isPlain =
        offset instanceof Expression.Literal
            || offset instanceof Expression.Negate
            || offset instanceof Expression.Bind;
    return isPlain
        ? Optional.of(binder.bind(offset)).filter(Constants::isConstant)
        : Optional.empty();
  }

  private void requireNotNegative(Expression offset) {
    Scalar value = constant(offset).orElse(null);
    if (value == null) {
      return;
    }
    Object amount = Constants.valueOf(value, binder.context(), offset.position());
    if (amount == null || (amount instanceof Number number && number.doubleValue() < 0)) {
      throw ErrorCode.ARGUMENT_OUT_OF_RANGE.error(
          "argument is out of range: the offset of a frame is negative or NULL", offset.position());
    }
  }
}
