package dev.phalanx.plan.window;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * One function over rows that are sorted by some keys. Calls share a sort by each using as many of
 * its leading keys as it needs.
 *
 * @param <T> the kind of expression that gives an argument
 * @param partitionKeys rows that agree in this many keys are a partition
 * @param peerKeys rows that agree in this many keys, which include the former, are peers
 */
public record WindowCall<T>(
    WindowFunction function, List<T> arguments, int partitionKeys, int peerKeys, Frame<T> frame) {
  /** The arguments, and the offsets of the frame. */
  public List<T> operands() {
    List<T> operands = new ArrayList<>(arguments);
    operands.addAll(frame.offsets());
    return operands;
  }

  public <R> WindowCall<R> map(Function<T, R> mapping) {
    return new WindowCall<>(
        function,
        arguments.stream().map(mapping).toList(),
        partitionKeys,
        peerKeys,
        frame.map(mapping));
  }

  /** The same call within each value of that many more keys, which come before the others. */
  public WindowCall<T> behind(int keys) {
    return new WindowCall<>(function, arguments, partitionKeys + keys, peerKeys + keys, frame);
  }
}
