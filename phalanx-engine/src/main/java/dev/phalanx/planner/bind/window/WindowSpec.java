package dev.phalanx.planner.bind.window;

import dev.phalanx.plan.window.Frame;
import dev.phalanx.planner.logical.Scalar;
import java.util.List;
import java.util.stream.Stream;

/**
 * The rows that an analytic function sees. Its scalars may be repeated, and so have no subquery.
 */
public record WindowSpec(List<Scalar> partition, List<Key> order, Frame<Scalar> frame) {
  /** A value to order by. */
  public record Key(Scalar value, boolean descending, boolean nullsFirst) {
    static Key ascending(Scalar value) {
      return new Key(value, false, false);
    }

    Key reversed() {
      return new Key(value, !descending, !nullsFirst);
    }
  }

  /** All rows, in this order. */
  static WindowSpec orderedBy(List<Key> order) {
    return new WindowSpec(List.of(), order, Frame.wholePartition());
  }

  WindowSpec withFrame(Frame<Scalar> newFrame) {
    return new WindowSpec(partition, order, newFrame);
  }

  /** The same, with its partitions divided further. */
  WindowSpec dividedBy(List<Scalar> keys) {
    return new WindowSpec(Stream.concat(keys.stream(), partition.stream()).toList(), order, frame);
  }

  /** The whole partition, which needs no order. */
  WindowSpec unordered() {
    return new WindowSpec(partition, List.of(), Frame.wholePartition());
  }
}
