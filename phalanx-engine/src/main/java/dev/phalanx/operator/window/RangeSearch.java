package dev.phalanx.operator.window;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Field;
import dev.phalanx.operator.sort.RowOrder;
import dev.phalanx.operator.window.tape.BlockCache;
import dev.phalanx.operator.window.tape.Tape;
import dev.phalanx.plan.PlanExpression;
import dev.phalanx.plan.SortKey;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/**
 * Finds the edges of RANGE frames: where in its partition a value of the order key would lie. Each
 * search gallops from the result of the one before, which is seldom more than a step away.
 */
final class RangeSearch {
  private final RowOrder order;
  private final BlockCache<Keys> blocks;
  private final UnaryOperator<Batch> limitProjection;
  private final int passedBelow;
  private final Keys limits;
  private long previous;

  /** The order key of some rows, with the prefixes by which they are compared. */
  private final class Keys {
    private final long[] prefixes;
    private Batch values = Batch.create(List.of(), 0);

    Keys(int maxRows) {
      prefixes = new long[maxRows];
    }

    Keys load(Batch batch) {
      values = batch;
      order.prefixes(batch, prefixes);
      return this;
    }
  }

  /**
   * The limit's representation holds the key's values too.
   *
   * @param isStart whether rows at the limit come after the edge, rather than before it
   */
  RangeSearch(Tape tape, SortKey key, Field keyField, PlanExpression limit, boolean isStart) {
    int maxRows = tape.runner().batchSize();
    Field common = limit.field();
    PlanExpression input = new PlanExpression.Input(key.column(), keyField);
    PlanExpression comparable =
        keyField.representation().equals(common.representation())
            ? input
            : new PlanExpression.Convert(input, common);
    order =
        new RowOrder(
            List.of(new SortKey(0, key.descending(), key.nullsFirst())),
            List.of(common.representation()));
    blocks =
        new BlockCache<>(
            tape,
            () -> {
              IntFunction<Batch> reader = tape.reader(comparable);
              Keys keys = new Keys(maxRows);
              return block -> keys.load(reader.apply(block));
            });
    limitProjection = tape.project(limit);
    limits = new Keys(maxRows);
    passedBelow = isStart ? 0 : 1;
  }

  /** A NULL key has a NULL limit, which finds its peers. */
  void find(TapeBlock block, Runs partitions, long[] edges) {
    limits.load(limitProjection.apply(block.rows()));
    long[] starts = partitions.starts(block);
    long[] ends = partitions.ends(block);
    for (int row = 0; row < block.count(); row++) {
      previous = find(row, starts[row], ends[row]);
      edges[row] = previous;
    }
  }

  private long find(int row, long start, long end) {
    long low = Math.clamp(previous, start, end);
    if (low > start && !isBeforeEdge(low - 1, row)) {
      return bisect(row, start, low - 1);
    }
    long probe = low;
    for (long step = 1; probe < end && isBeforeEdge(probe, row); step *= 2) {
      low = probe + 1;
      probe += step;
    }
    return bisect(row, low, Math.min(probe, end));
  }

  private long bisect(int row, long from, long to) {
    long low = from;
    for (long high = to; low < high; ) {
      long middle = (low + high) >>> 1;
      if (isBeforeEdge(middle, row)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private boolean isBeforeEdge(long position, int row) {
    BlockCache.Entry<Keys> entry = blocks.at(position);
    Keys keys = entry.content();
    int at = entry.row(position);
    return order.compare(
            keys.prefixes[at], keys.values, at, limits.prefixes[row], limits.values, row)
        < passedBelow;
  }
}
