package dev.phalanx.operator.window;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.Sink;
import dev.phalanx.operator.group.KeyedWords;
import dev.phalanx.operator.key.KeyColumns;
import dev.phalanx.operator.sort.RowOrder;
import dev.phalanx.plan.PlanNode;
import java.util.Arrays;
import java.util.List;

/**
 * Drops rows on their way to a window's sort that cannot be among the first of their partition. For
 * each partition it keeps the lowest sort prefixes that it has seen; a row whose prefix is above
 * enough of those has too high a rank. Forgetting them is always safe, so it never spills.
 */
public final class RankFilter implements Sink {
  /** A table that has more partitions than this share of its rows drops too few to pay. */
  private static final double POOR_REDUCTION = 0.5;

  private static final int MAX_WORDS = 1 << 21;
  private static final int BYPASSED_TABLES = 16;

  private final PlanNode.RankFilter node;
  private final Sink sink;
  private final KeyColumns keys;
  private final RowOrder order;

  /** For each partition: how many prefixes it has, then those in ascending order. */
  private final KeyedWords lowest;

  private final int stride;
  private final long[] prefixes;
  private final int[] partitions;
  private final int[] kept;
  private final Batch survivors;
  private long rowsInTable;
  private long rowsToBypass;

  private RankFilter(Runner runner, PlanNode.RankFilter node, Sink sink) {
    List<Representation> layout = Runner.layout(node);
    this.node = node;
    this.sink = sink;
    keys = new KeyColumns(node.partition(), layout);
    order = new RowOrder(node.order(), layout);
    stride = node.limit() + 1;
    lowest = new KeyedWords(keys.layout(), stride, runner);
    prefixes = new long[runner.batchSize()];
    partitions = new int[runner.batchSize()];
    kept = new int[runner.batchSize()];
    survivors = Batch.create(layout, runner.batchSize());
  }

  public static void run(Runner runner, PlanNode.RankFilter node, Sink sink) {
    RankFilter filter = new RankFilter(runner, node, sink);
    runner.run(node.input(), filter);
    filter.lowest.release();
  }

  @Override
  public boolean push(Batch batch) {
    if (rowsToBypass > 0) {
      rowsToBypass -= batch.count();
      return sink.push(batch);
    }
    lowest.number(keys.of(batch), partitions);
    order.prefixes(batch, prefixes);
    long[] words = lowest.words();
    int count = 0;
    for (int row = 0; row < batch.count(); row++) {
      if (admit(words, partitions[row] * stride, prefixes[row])) {
        kept[count++] = row;
      }
    }
    rowsInTable += batch.count();
    forgetIfFull();
    survivors.select(batch, kept, count);
    return count == 0 || sink.push(survivors);
  }

  private boolean admit(long[] words, int at, long prefix) {
    int size = (int) words[at];
    boolean isFull = size == node.limit();
    if (isFull && prefix >= words[at + size]) {
      return prefix == words[at + size];
    }
    int found = Arrays.binarySearch(words, at + 1, at + 1 + size, prefix);
    if (found < 0 || !node.isDense()) {
      int place = found < 0 ? -found - 1 : found;
      words[at] = isFull ? size : size + 1;
      System.arraycopy(words, place, words, place + 1, at + (int) words[at] - place);
      words[place] = prefix;
    }
    return true;
  }

  private void forgetIfFull() {
    if (lowest.size() * stride > MAX_WORDS || !lowest.isWithinBudget()) {
      rowsToBypass =
          lowest.size() > POOR_REDUCTION * rowsInTable ? BYPASSED_TABLES * rowsInTable : 0;
      rowsInTable = 0;
      lowest.clear();
    }
  }
}
