package dev.phalanx.storage.chunk;

import dev.phalanx.data.Column;
import dev.phalanx.data.Selection;
import dev.phalanx.data.TextColumn;
import dev.phalanx.storage.encoding.ByteSink;
import dev.phalanx.storage.encoding.ByteSource;
import dev.phalanx.storage.encoding.PackedRun;
import dev.phalanx.storage.encoding.SymbolSearch;
import dev.phalanx.storage.encoding.SymbolTable;
import dev.phalanx.storage.encoding.TextCompressor;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A chunk of text that is compressed with a {@link SymbolTable}. Its bytes are: the size of the
 * text and the size of the codes, as two ints; the symbol table; the codes; a packed run of each
 * row's number of codes; and a packed run of anchors, where the codes of every 64th row start.
 */
final class CompressedText implements ChunkReader {
  private static final int ANCHOR_ROWS = 64;
  private static final int HEADER_BYTES = 2 * Integer.BYTES;

  /** With more codes than this for each wanted row, each is copied from the mapping alone. */
  private static final int DIRECT_CODES = 256;

  /** Screening looks at all rows' codes, so at least one code in this many must be wanted. */
  private static final int SCREENED_SPARSITY = 4;

  private final MemorySegment data;
  private final ReadBuffers buffers;
  private final int textBytes;
  private final SymbolTable symbols;
  private final long codesStart;
  private final PackedRun lengths;
  private final long[] anchors;
  private final Map<List<byte[]>, SymbolSearch[]> searches = new HashMap<>();

  /**
   * The rows from an anchor to the last selected one.
   *
   * @param origin where their codes start in the chunk
   * @param shift the index among them of the window's first row, which may be negative
   * @param starts where each one's codes start, and where the last one's end
   * @param codes has room for all their codes
   */
  @SuppressWarnings("ArrayRecordComponent")
  private record Stretch(long origin, int rows, int shift, long[] starts, byte[] codes) {
    int start(int offset) {
      return (int) starts[shift + offset];
    }

    int codeCount() {
      return (int) starts[rows];
    }

    /** How many codes the selected rows have. */
    long codesOf(Selection selected) {
      int[] offsets = selected.rows();
      long total = 0;
      for (int i = 0, count = selected.count(); i < count; i++) {
        total += start(offsets[i] + 1) - start(offsets[i]);
      }
      return total;
    }
  }

  CompressedText(MemorySegment data, int rows, ReadBuffers buffers) {
    this.data = data;
    this.buffers = buffers;
    ByteSource header = ByteSource.copyOf(data.asSlice(0, HEADER_BYTES));
    textBytes = header.nextInt();
    symbols = SymbolTable.read(data, HEADER_BYTES);
    codesStart = HEADER_BYTES + SymbolTable.STORED_BYTES;
    lengths = PackedRun.at(data, codesStart + header.nextInt(), rows);
    anchors = new long[Math.ceilDiv(rows, ANCHOR_ROWS)];
    buffers.unpacker().read(lengths.next(anchors.length), 0, anchors.length, anchors);
  }

  static void write(
      TextColumn column, int rows, TextCompressor compressor, long[] lengths, ByteSink sink) {
    int header = sink.extend(HEADER_BYTES);
    compressor.table().write(sink);
    int codesStart = sink.size();
    long[] anchors = new long[Math.ceilDiv(rows, ANCHOR_ROWS)];
    byte[] bytes = column.bytes();
    long[] slices = column.slices();
    for (int row = 0; row < rows; row++) {
      if (row % ANCHOR_ROWS == 0) {
        anchors[row / ANCHOR_ROWS] = (long) sink.size() - codesStart;
      }
      int start = TextColumn.start(slices[row]);
      int length = TextColumn.length(slices[row]);
      int at = sink.extend(2 * length);
      sink.truncate(compressor.compress(bytes, start, start + length, sink.array(), at));
      lengths[row] = (long) sink.size() - at;
    }
    sink.setInt(header, Math.toIntExact(column.textBytes(0, rows)));
    sink.setInt(header + Integer.BYTES, sink.size() - codesStart);
    PackedRun.write(lengths, rows, sink);
    PackedRun.write(anchors, anchors.length, sink);
  }

  @Override
  public void read(int first, Selection rows, Column into) {
    Stretch stretch = stretch(first, rows);
    int count = rows.count();
    int[] offsets = rows.rows();
    boolean direct = count * DIRECT_CODES < stretch.codeCount();
    // Decoding a few unwanted rows is cheaper than stopping for each.
    boolean asOne = rows.isDense() || 3 * stretch.codesOf(rows) > 2L * stretch.codeCount();
    if (!direct) {
      fetch(stretch, 0, stretch.codeCount());
    }

    TextColumn texts = (TextColumn) into;
    int[] positions = buffers.positions(stretch.codeCount() + 1);
    int at =
        texts.reserve(
            (int) Math.min(textBytes, (long) stretch.codeCount() * Long.BYTES) + Long.BYTES);
    for (int i = 0, end; i < count; i = end) {
      end = asOne ? count : endOfRun(offsets, i, count);
      int from = stretch.start(offsets[i]);
      int to = stretch.start(offsets[end - 1] + 1);
      if (direct) {
        fetch(stretch, from, to);
      }
      at = symbols.decode(stretch.codes(), from, to, texts.bytes(), at, positions);
      slice(stretch, offsets, i, end, positions, texts.slices());
    }
    texts.truncate(at);
  }

  /** Finds the first needle in all the window's codes, and the others in the rows that have it. */
  @Override
  public boolean screen(int first, List<byte[]> needles, Selection rows) {
    Stretch stretch = stretch(first, rows);
    if (!rows.isDense() && SCREENED_SPARSITY * stretch.codesOf(rows) < stretch.codeCount()) {
      return false;
    }
    fetch(stretch, 0, stretch.codeCount());
    SymbolSearch[] needed =
        searches.computeIfAbsent(
            needles,
            _ ->
                needles.stream()
                    .map(text -> new SymbolSearch(symbols, text))
                    .toArray(SymbolSearch[]::new));
    flagUndecided(stretch, needed, rows.rows(), rows.count(), rows.flags());
    rows.keepFlagged();
    return true;
  }

  /**
   * Only NULL has no codes. A match that begins in the row before merely leaves a row undecided.
   */
  private static void flagUndecided(
      Stretch stretch, SymbolSearch[] needles, int[] offsets, int count, byte[] flags) {
    byte[] codes = stretch.codes();
    int match = -1;
    for (int i = 0; i < count; i++) {
      int from = stretch.start(offsets[i]);
      int to = stretch.start(offsets[i] + 1);
      if (match < from) {
        match = needles[0].find(codes, from, stretch.codeCount());
      }
      boolean hasAll = match < to;
      for (int next = 1; hasAll && next < needles.length; next++) {
        hasAll = needles[next].find(codes, from, to) < to;
      }
      flags[i] = (byte) (hasAll || from == to ? 1 : 0);
    }
  }

  private static void slice(
      Stretch stretch, int[] offsets, int from, int to, int[] positions, long[] slices) {
    for (int i = from; i < to; i++) {
      int start = positions[stretch.start(offsets[i])];
      slices[i] = TextColumn.slice(start, positions[stretch.start(offsets[i] + 1)] - start);
    }
  }

  private Stretch stretch(int first, Selection rows) {
    int[] offsets = rows.rows();
    int anchor = (first + offsets[0]) / ANCHOR_ROWS;
    int shift = first - anchor * ANCHOR_ROWS;
    int span = shift + offsets[rows.count() - 1] + 1;
    long[] starts = buffers.longs(span + 1);
    buffers.unpacker().read(lengths, anchor * ANCHOR_ROWS, span, starts);
    accumulate(starts, span);
    return new Stretch(
        codesStart + anchors[anchor], span, shift, starts, buffers.codes((int) starts[span]));
  }

  private void fetch(Stretch stretch, int from, int to) {
    MemorySegment.copy(
        data, ValueLayout.JAVA_BYTE, stretch.origin() + from, stretch.codes(), from, to - from);
  }

  /** Replaces lengths by where each starts, and adds where the last ends. */
  private static void accumulate(long[] lengths, int count) {
    long sum = 0;
    for (int row = 0; row < count; row++) {
      long length = lengths[row];
      lengths[row] = sum;
      sum += length;
    }
    lengths[count] = sum;
  }

  private static int endOfRun(int[] offsets, int start, int count) {
    int end = start + 1;
    while (end < count && offsets[end] == offsets[end - 1] + 1) {
      end++;
    }
    return end;
  }
}
