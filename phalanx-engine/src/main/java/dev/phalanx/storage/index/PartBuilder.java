package dev.phalanx.storage.index;

import dev.phalanx.memory.MemoryAccount;
import dev.phalanx.memory.Reservation;
import dev.phalanx.storage.encoding.ByteSink;
import dev.phalanx.storage.key.KeyList;
import dev.phalanx.storage.key.KeySorter;
import dev.phalanx.storage.segment.IndexPart;
import dev.phalanx.storage.segment.IndexPartWriter;
import dev.phalanx.storage.segment.SegmentFiles;
import java.util.Arrays;
import java.util.List;

/**
 * Sorts the keys of one segment into an index part. When memory is short it ends a run and starts
 * another, so it never needs TEMP.
 */
final class PartBuilder implements AutoCloseable {
  private static final long MAX_RUN_BYTES = 96L << 20;
  private static final int BYTES_PER_KEY =
      Integer.BYTES + KeySorter.BYTES_PER_KEY + IndexPartWriter.BYTES_PER_KEY;

  /** However short memory is: every run slows every later lookup. */
  private static final long MIN_RUN_BYTES = 512L << 10;

  private static final long BYTES_PER_CHARGE = 64 << 10;

  private final IndexPartWriter writer;
  private final Reservation reservation;
  private KeyList keys = new KeyList();
  private int[] positions = new int[1];
  private long chargeAt = BYTES_PER_CHARGE;
  private int entries;
  private boolean finished;

  PartBuilder(SegmentFiles files, MemoryAccount memory) {
    writer = new IndexPartWriter(files);
    reservation = new Reservation(memory);
  }

  /** Where the next key is to be written. */
  ByteSink sink() {
    return keys.sink();
  }

  int entries() {
    return entries;
  }

  void endKey(int position) {
    if (keys.size() == positions.length) {
      positions = Arrays.copyOf(positions, 2 * positions.length);
    }
    positions[keys.size()] = position;
    keys.endKey();
    entries++;
    long bytes = keys.byteSize() + (long) keys.size() * BYTES_PER_KEY;
    if (bytes >= chargeAt) {
      charge(bytes);
    }
  }

  /** The caller holds the first reference to its file. */
  IndexPart finish(List<Integer> columnIds) {
    if (keys.size() > 0) {
      writeRun();
    }
    IndexPart part = writer.finish(columnIds);
    finished = true;
    return part;
  }

  @Override
  public void close() {
    reservation.release();
    if (!finished) {
      writer.abandon();
    }
  }

  private void charge(long bytes) {
    chargeAt = bytes + BYTES_PER_CHARGE;
    if (bytes > MAX_RUN_BYTES || (!reservation.covers(bytes) && bytes > MIN_RUN_BYTES)) {
      writeRun();
      chargeAt = BYTES_PER_CHARGE;
    }
  }

  private void writeRun() {
    writer.writeRun(keys, positions);
    keys = new KeyList();
  }
}
