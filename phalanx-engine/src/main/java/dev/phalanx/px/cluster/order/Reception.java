package dev.phalanx.px.cluster.order;

import dev.phalanx.data.Representation;
import dev.phalanx.memory.RowBlock;
import dev.phalanx.memory.RowStore;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.Sink;
import dev.phalanx.px.cluster.Piece;
import dev.phalanx.px.cluster.Shuffles;
import dev.phalanx.runtime.activity.WaitEvent;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;

/**
 * Reads one shuffle for one consumer, and counts what comes from each producer. Its thread waits
 * whenever the cluster has yet to fetch the next block.
 */
public final class Reception {
  private final Shuffle shuffle;
  private final Runner runner;
  private final RowBlock.Reader reader;
  private final long[] rows;
  private final long[] bytes;
  private long blocks;

  /** The batches' other columns hold nothing. */
  public Reception(Shuffle shuffle, List<Representation> layout, BitSet columns, Runner runner) {
    this.shuffle = shuffle;
    this.runner = runner;
    reader = new RowBlock.Reader(layout, columns, runner.batchSize());
    rows = new long[shuffle.producers()];
    bytes = new long[shuffle.producers()];
  }

  public Reception(Shuffle shuffle, List<Representation> layout, Runner runner) {
    this(shuffle, layout, RowStore.allColumns(layout), runner);
  }

  /** Pushes the piece's rows, and returns false if the sink has had enough. */
  public boolean read(Shuffles shuffles, Piece piece, Sink sink) {
    Iterator<byte[]> source = runner.waitFor(WaitEvent.TABLE_QUEUE, () -> shuffles.read(piece));
    boolean isOneStream = piece.endTask() - piece.firstTask() == 1 && shuffle.partitions() == 1;
    for (int sequence = 0; runner.waitFor(WaitEvent.TABLE_QUEUE, source::hasNext); sequence++) {
      RowBlock block = RowBlock.of(source.next());
      if (isOneStream && block.sequence() != sequence) {
        throw new IllegalStateException("the shuffle does not keep a task's blocks in order");
      }
      blocks++;
      bytes[block.producer()] += block.bytes().length;
      for (reader.start(block); reader.next(); ) {
        rows[block.producer()] += reader.batch().count();
        if (!runner.emit(reader.batch(), sink)) {
          return false;
        }
      }
    }
    return true;
  }

  public TaskReport.Received received() {
    return new TaskReport.Received(shuffle.stage(), rows.clone(), bytes.clone(), blocks);
  }
}
