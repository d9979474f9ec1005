package dev.phalanx.operator.window;

import dev.phalanx.operator.window.tape.Marks;
import dev.phalanx.plan.PlanExpression;
import dev.phalanx.plan.window.Frame;
import dev.phalanx.plan.window.WindowCall;
import java.util.Arrays;
import java.util.Optional;

/**
 * The frame of each row of a block, as positions of the tape. A frame is one stretch of rows;
 * EXCLUDE cuts it in two, and for TIES the current row is a third between those.
 */
final class Frames {
  private final SortedRows rows;
  private final WindowCall<PlanExpression> call;
  private final Runs partitions;
  private final EdgeFinder startFinder;
  private final EdgeFinder endFinder;
  private final Optional<Hole> hole;
  private final Stretch[] stretches;
  private int loaded = -1;

  /** For each row, the first position and the one after the last. They are equal if it is empty. */
  record Stretch(long[] starts, long[] ends) {
    Stretch(int maxRows) {
      this(new long[maxRows], new long[maxRows]);
    }
  }

  private interface EdgeFinder {
    void find(TapeBlock block, long[] edges);
  }

  private record Hole(EdgeFinder start, EdgeFinder end) {}

  Frames(SortedRows rows, WindowCall<PlanExpression> call) {
    this.rows = rows;
    this.call = call;
    Frame<PlanExpression> frame = call.frame();
    partitions = rows.runs(call.partitionKeys());
    startFinder = finder(frame.start(), true);
    endFinder = finder(frame.end(), false);
    boolean byPeers = frame.exclusion() != Frame.Exclusion.CURRENT_ROW;
    hole =
        frame.exclusion() == Frame.Exclusion.NO_OTHERS
            ? Optional.empty()
            : Optional.of(new Hole(current(byPeers, true), current(byPeers, false)));
    stretches = new Stretch[hole.isEmpty() ? 1 : frame.exclusion() == Frame.Exclusion.TIES ? 3 : 2];
    Arrays.setAll(stretches, _ -> new Stretch(rows.maxRows()));
  }

  int stretchCount() {
    return stretches.length;
  }

  /** The stretches, in the order of the tape. */
  Stretch[] of(TapeBlock block) {
    if (loaded != block.number()) {
      loaded = block.number();
      long[] starts = stretches[0].starts();
      long[] ends = stretches[stretches.length - 1].ends();
      startFinder.find(block, starts);
      endFinder.find(block, ends);
      for (int row = 0; row < block.count(); row++) {
        ends[row] = Math.max(starts[row], ends[row]);
      }
      hole.ifPresent(excluded -> cut(block, excluded));
    }
    return stretches;
  }

  private void cut(TapeBlock block, Hole excluded) {
    Stretch before = stretches[0];
    Stretch after = stretches[stretches.length - 1];
    excluded.start().find(block, before.ends());
    excluded.end().find(block, after.starts());
    for (int row = 0; row < block.count(); row++) {
      long start = before.starts()[row];
      long end = after.ends()[row];
      before.ends()[row] = Math.clamp(before.ends()[row], start, end);
      after.starts()[row] = Math.clamp(after.starts()[row], start, end);
      if (stretches.length == 3) {
        stretches[1].starts()[row] = Math.clamp(block.first() + row, start, end);
        stretches[1].ends()[row] = Math.clamp(block.first() + row + 1, start, end);
      }
    }
  }

  private EdgeFinder finder(Frame.Edge<PlanExpression> edge, boolean isStart) {
    Frame.Unit unit = call.frame().unit();
    return switch (edge) {
      case Frame.Unbounded<PlanExpression> _ -> edgeOf(partitions, isStart);
      case Frame.Current<PlanExpression> _ -> current(unit != Frame.Unit.ROWS, isStart);
      case Frame.Offset<PlanExpression> offset ->
          switch (unit) {
            case ROWS -> byRows(offset, isStart);
            case GROUPS -> byGroups(offset, isStart);
            case RANGE -> {
              RangeSearch search = rows.search(call.partitionKeys(), offset.value(), isStart);
              yield (block, edges) -> search.find(block, partitions, edges);
            }
          };
    };
  }

  private EdgeFinder current(boolean withPeers, boolean isStart) {
    if (withPeers) {
      return edgeOf(rows.runs(call.peerKeys()), isStart);
    }
    return (block, edges) -> {
      long first = block.first() + (isStart ? 0 : 1);
      for (int row = 0; row < block.count(); row++) {
        edges[row] = first + row;
      }
    };
  }

  private static EdgeFinder edgeOf(Runs runs, boolean isStart) {
    return (block, edges) ->
        System.arraycopy(
            isStart ? runs.starts(block) : runs.ends(block), 0, edges, 0, block.count());
  }

  private EdgeFinder byRows(Frame.Offset<PlanExpression> offset, boolean isStart) {
    Counts counts = new Counts(rows.tape(), offset.value(), 0);
    long direction = offset.precedes() ? -1 : 1;
    return (block, edges) -> {
      long[] distances = counts.of(block);
      long first = block.first() + (isStart ? 0 : 1);
      for (int row = 0; row < block.count(); row++) {
        edges[row] = first + row + direction * distances[row];
      }
      keepInPartitions(block, edges);
    };
  }

  private EdgeFinder byGroups(Frame.Offset<PlanExpression> offset, boolean isStart) {
    Counts counts = new Counts(rows.tape(), offset.value(), 0);
    long direction = offset.precedes() ? -1 : 1;
    Runs peers = rows.runs(call.peerKeys());
    Marks groups = peers.marks().copy();
    return (block, edges) -> {
      long[] distances = counts.of(block);
      long[] numbers = peers.numbers(block);
      for (int row = 0; row < block.count(); row++) {
        long group = numbers[row] + direction * distances[row] + (isStart ? 0 : 1);
        edges[row] = groups.position(Math.max(0, group));
      }
      keepInPartitions(block, edges);
    };
  }

  private void keepInPartitions(TapeBlock block, long[] edges) {
    long[] starts = partitions.starts(block);
    long[] ends = partitions.ends(block);
    for (int row = 0; row < block.count(); row++) {
      edges[row] = Math.min(Math.max(edges[row], starts[row]), ends[row]);
    }
  }
}
