package dev.phalanx.memory;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Column;
import dev.phalanx.data.Representation;
import dev.phalanx.data.TextColumn;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rows kept in pages, and in TEMP when pages are refused: the one format of joins, groupings, sorts
 * and buffers. One thread appends; afterwards any number may read.
 *
 * <pre>
 * store  = chunk*                  one per appended batch
 * chunk  = row count, column*
 * column = [text length] lane+ [NULL bits] [text]
 * </pre>
 *
 * Lanes move by bulk copy, so storing a row costs little more than its memory traffic. Chunks that
 * go to TEMP have a negative row count, and lanes as {@link LanePacker} writes them.
 */
public final class RowStore {
  private final List<Representation> layout;
  private final SpillFile file;
  private final PageChain chain;
  private final long[] words = new long[Batch.MAX_ROWS / Long.SIZE];
  private long rows;
  private long textBytes;

  public RowStore(List<Representation> layout, WorkArea memory) {
    this(layout, new SpillFile(memory));
  }

  /** A store that shares its TEMP file with others. */
  public RowStore(List<Representation> layout, SpillFile file) {
    this.layout = layout;
    this.file = file;
    chain = new PageChain(file);
  }

  public List<Representation> layout() {
    return layout;
  }

  /** The size of all values, as {@link Batch#byteSize} counts it. */
  public long valueBytes() {
    long rowBytes = 0;
    for (Representation representation : layout) {
      rowBytes += Column.create(representation, 1).byteSize(0, 1);
    }
    return rows * rowBytes + textBytes;
  }

  public long rows() {
    return rows;
  }

  /** The summed lengths of all texts. */
  public long textBytes() {
    return textBytes;
  }

  /** Where the batch that is appended next will be, for {@link Reader#readAt}. */
  public Place end() {
    return chain.end();
  }

  /**
   * A place between two appended batches: in the last of so many pages, or in an extent of TEMP.
   */
  public record Place(int pages, int extentWords, long offset) {}

  /** Appends a batch of at most {@link Batch#MAX_ROWS} rows. */
  public void append(Batch batch) {
    int count = batch.count();
    if (count == 0) {
      return;
    }
    boolean packed = chain.isSpilling();
    writeWord(packed ? -count : count);
    for (int index = 0; index < layout.size(); index++) {
      Column column = batch.column(index);
      if (column instanceof TextColumn texts) {
        long length = texts.textBytes(0, count);
        writeWord(length);
        textBytes += length;
      }
      for (int lane = 0; lane < column.laneCount(); lane++) {
        if (packed) {
          file.packer().write(column.lane(lane), count, stepOf(layout.get(index)), chain);
        } else {
          chain.write(MemorySegment.ofArray(column.lane(lane)), 0, (long) count * Long.BYTES);
        }
      }
      if (layout.get(index).nullable()) {
        writeNulls(column.nulls(), count);
      }
      if (column instanceof TextColumn texts) {
        writeTexts(texts, count);
      }
    }
    rows += count;
  }

  /** Reads all columns, in batches of at most {@code maxRows}, which no appended batch exceeded. */
  public Reader read(int maxRows) {
    BitSet all = new BitSet();
    all.set(0, layout.size());
    return read(maxRows, all);
  }

  /** Reads some columns; the batches' other columns hold nothing. */
  public Reader read(int maxRows, BitSet columns) {
    return new Reader((int) Math.min(maxRows, rows), columns);
  }

  public void free() {
    chain.free();
  }

  private void writeWord(long word) {
    words[0] = word;
    chain.write(MemorySegment.ofArray(words), 0, Long.BYTES);
  }

  private void writeNulls(boolean[] nulls, int count) {
    for (int first = 0; first < count; first += Long.SIZE) {
      long word = 0;
      for (int row = first, end = Math.min(count, first + Long.SIZE); row < end; row++) {
        word |= (nulls[row] ? 1L : 0) << row;
      }
      words[first / Long.SIZE] = word;
    }
    chain.write(MemorySegment.ofArray(words), 0, nullBytes(count));
  }

  /** Texts that lie side by side move in one copy. */
  private void writeTexts(TextColumn texts, int count) {
    MemorySegment bytes = MemorySegment.ofArray(texts.bytes());
    long[] slices = texts.slices();
    int runStart = 0;
    int runLength = 0;
    for (int row = 0; row < count; row++) {
      if (slices[row] != 0 && TextColumn.start(slices[row]) != runStart + runLength) {
        chain.write(bytes, runStart, runLength);
        runStart = TextColumn.start(slices[row]);
        runLength = 0;
      }
      runLength += TextColumn.length(slices[row]);
    }
    chain.write(bytes, runStart, runLength);
  }

  /** The zero that stands for NULL need not lie on a step. */
  private static long stepOf(Representation representation) {
    return representation instanceof Representation.Fixed fixed && !fixed.nullable()
        ? fixed.step()
        : 1;
  }

  private static long nullBytes(int count) {
    return (long) Math.ceilDiv(count, Long.SIZE) * Long.BYTES;
  }

  /** Reads the rows in order, joining small chunks into full batches. */
  public final class Reader {
    private final PageChain.Cursor cursor = chain.new Cursor();
    private final long[] words = new long[Batch.MAX_ROWS / Long.SIZE];
    private final BitSet wanted;
    private final int maxRows;
    private final Batch batch;
    private long unread = rows;
    private int nextChunkRows;
    private @Nullable LanePacker packer;
    private long textRead;

    private Reader(int maxRows, BitSet wanted) {
      this.maxRows = maxRows;
      this.wanted = wanted;
      Column[] columns = new Column[layout.size()];
      Arrays.setAll(
          columns, index -> Column.create(layout.get(index), wanted.get(index) ? maxRows : 0));
      batch = new Batch(columns);
      startChunk();
    }

    /**
     * Fills {@link #batch} with the next rows, or returns false if there are none. It throws after
     * a cancel, so no loop over stored rows needs a check of its own.
     */
    public boolean next() {
      file.memory().cancellation().check();
      batch.clear();
      textRead = 0;
      while (unread > 0
          && batch.count() + nextChunkRows <= maxRows
          && textRead < Batch.LARGE_BYTES) {
        for (int index = 0; index < layout.size(); index++) {
          readColumn(index, nextChunkRows, batch.count());
        }
        batch.setCount(batch.count() + nextChunkRows);
        unread -= nextChunkRows;
        startChunk();
      }
      return batch.count() > 0;
    }

    /** Reads just the batch that was appended there. Do not call {@link #next} afterwards. */
    public Batch readAt(Place place) {
      cursor.seek(place);
      packer = place.extentWords() == 0 ? null : packer;
      startChunk();
      batch.clear();
      for (int index = 0; index < layout.size(); index++) {
        readColumn(index, nextChunkRows, 0);
      }
      batch.setCount(nextChunkRows);
      return batch;
    }

    /** The current rows. The texts of a column lie side by side from the start of its bytes. */
    public Batch batch() {
      return batch;
    }

    private void readColumn(int index, int count, int at) {
      Column column = batch.column(index);
      int textLength = column instanceof TextColumn ? (int) readWord() : 0;
      if (!wanted.get(index)) {
        for (int lane = 0; lane < column.laneCount(); lane++) {
          skipLane(count);
        }
        cursor.skip((column.nullable() ? nullBytes(count) : 0) + textLength);
        return;
      }
      for (int lane = 0; lane < column.laneCount(); lane++) {
        readLane(column.lane(lane), count, at);
      }
      if (column.nullable()) {
        readNulls(column.nulls(), count, at);
      }
      if (column instanceof TextColumn texts) {
        readTexts(texts, count, at, textLength);
      }
    }

    /** Once a chunk is packed, so are all after it. */
    private void startChunk() {
      int header = unread > 0 ? (int) readWord() : 0;
      nextChunkRows = Math.abs(header);
      if (header < 0 && packer == null) {
        packer = new LanePacker();
      }
    }

    private void readLane(long[] values, int count, int at) {
      if (packer == null) {
        cursor.read(
            MemorySegment.ofArray(values), (long) at * Long.BYTES, (long) count * Long.BYTES);
      } else {
        packer.read(cursor, count, values, at);
      }
    }

    private void skipLane(int count) {
      if (packer == null) {
        cursor.skip((long) count * Long.BYTES);
      } else {
        packer.skip(cursor, count);
      }
    }

    private void readNulls(boolean[] nulls, int count, int at) {
      cursor.read(MemorySegment.ofArray(words), 0, nullBytes(count));
      Arrays.fill(nulls, at, at + count, false);
      for (int first = 0; first < count; first += Long.SIZE) {
        for (long word = words[first / Long.SIZE]; word != 0; word &= word - 1) {
          nulls[at + first + Long.numberOfTrailingZeros(word)] = true;
        }
      }
    }

    private void readTexts(TextColumn texts, int count, int at, int totalLength) {
      textRead += totalLength;
      int start = texts.reserve(totalLength);
      cursor.read(MemorySegment.ofArray(texts.bytes()), start, totalLength);
      long[] slices = texts.slices();
      for (int row = at; row < at + count; row++) {
        int length = TextColumn.length(slices[row]);
        slices[row] = length == 0 ? 0 : TextColumn.slice(start, length);
        start += length;
      }
    }

    private long readWord() {
      cursor.read(MemorySegment.ofArray(words), 0, Long.BYTES);
      return words[0];
    }
  }
}
