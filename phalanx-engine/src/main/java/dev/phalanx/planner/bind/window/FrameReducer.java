package dev.phalanx.planner.bind.window;

import dev.phalanx.data.ErrorCode;
import dev.phalanx.data.Position;
import dev.phalanx.plan.AggregateFunction;
import dev.phalanx.plan.window.Frame;
import dev.phalanx.plan.window.WindowFunction;
import dev.phalanx.planner.logical.Scalar;
import java.util.ArrayList;
import java.util.List;

/** Reduces the frame of each row. */
public record FrameReducer(Windows windows, WindowSpec spec, Position position) implements Reducer {
  private static final ErrorCode ORDER_NOT_ALLOWED = new ErrorCode(30487);

  @Override
  public Scalar repeatable(Scalar value, String label) {
    return windows.repeatable(value, label);
  }

  @Override
  public Scalar reduce(AggregateFunction function, Scalar value, boolean distinct, String label) {
    WindowFunction aggregate = new WindowFunction.Aggregate(function);
    Frame<Scalar> frame = spec.frame();
    WindowSpec needed = frame.isWholePartition() ? spec.unordered() : spec;
    if (!distinct) {
      return windows.call(aggregate, List.of(value), needed, label + " OVER ()");
    }
    if (!(frame.start() instanceof Frame.Unbounded)
        || frame.exclusion() != Frame.Exclusion.NO_OTHERS) {
      throw ORDER_NOT_ALLOWED.error(
          "ORDER BY not allowed here: the frame of a DISTINCT aggregate must start at UNBOUNDED"
              + " PRECEDING and exclude nothing",
          position);
    }
    // A frame that starts with its partition has a value if it has that value's first occurrence.
    WindowSpec occurrences = needed.dividedBy(List.of(value)).withFrame(Frame.wholePartition());
    Scalar number = windows.call(WindowFunction.Ranking.ROW_NUMBER, List.of(), occurrences, label);
    Scalar first = Formulas.onlyIf(Formulas.isOne(number), value);
    if (frame.unit() == Frame.Unit.ROWS && !frame.isWholePartition()) {
      // Such a frame may end among peers, of which the first occurrences must then come first.
      List<WindowSpec.Key> order = new ArrayList<>(spec.order());
      order.add(WindowSpec.Key.ascending(first));
      needed = new WindowSpec(spec.partition(), order, frame);
    }
    return windows.call(aggregate, List.of(first), needed, label + " OVER ()");
  }

  @Override
  public Scalar among(
      WindowFunction function, List<Scalar> arguments, WindowSpec inner, String label) {
    if (!spec.frame().isWholePartition()) {
      throw ORDER_NOT_ALLOWED.error(
          "ORDER BY not allowed here: an aggregate with an order of its own takes only PARTITION BY",
          position);
    }
    return windows.call(function, arguments, inner.dividedBy(spec.partition()), label);
  }
}
