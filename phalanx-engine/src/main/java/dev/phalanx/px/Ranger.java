package dev.phalanx.px;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import dev.phalanx.memory.RowStore;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.sort.BatchSorter;
import dev.phalanx.operator.sort.RowOrder;
import dev.phalanx.plan.SortKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;

/**
 * Chooses the bounds of a range distribution. Each producer samples its stored input evenly, and a
 * sampled row weighs as much as the rows that it stands for. After a barrier, the bounds divide the
 * total weight equally.
 */
final class Ranger {
  private static final int SAMPLES_PER_PRODUCER = 256;

  private final List<SortKey> keys;
  private final List<Representation> layout;
  private final Batch samples;
  private final List<Double> weights = new ArrayList<>();
  private final Batch bounds;

  Ranger(List<SortKey> keys, List<Representation> layout) {
    this.keys = keys;
    this.layout = layout;
    samples = Batch.create(layout, 0);
    bounds = Batch.create(layout, 0);
  }

  /** Takes a random row from each of equal stretches, so that periodic data cannot bias it. */
  void sample(RowStore stored, Runner runner) {
    int count = (int) Math.min(SAMPLES_PER_PRODUCER, stored.rows());
    Batch taken = Batch.create(layout, count);
    SplittableRandom random = new SplittableRandom(stored.rows());
    long[] chosen =
        LongStream.range(0, count)
            .map(stretch ->
                random.nextLong(
                    stretch * stored.rows() / count, (stretch + 1) * stored.rows() / count))
            .toArray();
    long first = 0;
    for (RowStore.Reader reader = stored.read(runner.batchSize()); reader.next(); ) {
      runner.worker().checkpoint();
      Batch batch = reader.batch();
      while (taken.count() < count && chosen[taken.count()] < first + batch.count()) {
        taken.append(batch, (int) (chosen[taken.count()] - first), 1);
      }
      first += batch.count();
    }
    synchronized (this) {
      samples.append(taken, 0, count);
      weights.addAll(Collections.nCopies(count, (double) stored.rows() / count));
    }
  }

  /** Returns the samples that the bounds were chosen from. */
  Batch chooseBounds(int ranges) {
    double share = weights.stream().mapToDouble(Double::doubleValue).sum() / ranges;
    double weight = 0;
    for (int row : BatchSorter.sort(new RowOrder(keys, layout), samples)) {
      weight += weights.get(row);
      while (bounds.count() < ranges - 1 && weight >= share * (bounds.count() + 1)) {
        bounds.append(samples, row, 1);
      }
    }
    return samples;
  }

  /** For one server. A row goes to the first range whose bound it does not exceed. */
  Sender.Router router(int maxRows) {
    RowOrder order = new RowOrder(keys, layout);
    long[] boundPrefixes = new long[bounds.count()];
    long[] prefixes = new long[maxRows];
    order.prefixes(bounds, boundPrefixes);
    return (batch, rangeOfRow) -> {
      order.prefixes(batch, prefixes);
      for (int row = 0; row < batch.count(); row++) {
        int low = 0;
        int high = bounds.count();
        while (low < high) {
          int middle = (low + high) >>> 1;
          if (order.compare(prefixes[row], batch, row, boundPrefixes[middle], bounds, middle) > 0) {
            low = middle + 1;
          } else {
            high = middle;
          }
        }
        rangeOfRow[row] = low;
      }
    };
  }
}
