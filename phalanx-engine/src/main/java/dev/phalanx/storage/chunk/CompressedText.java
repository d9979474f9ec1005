package dev.phalanx.storage.chunk;

import dev.phalanx.data.Column;
import dev.phalanx.data.Selection;
import dev.phalanx.data.TextColumn;
import dev.phalanx.storage.encoding.ByteSink;
import dev.phalanx.storage.encoding.ByteSource;
import dev.phalanx.storage.encoding.PackedRun;
import dev.phalanx.storage.encoding.SymbolTable;
import dev.phalanx.storage.encoding.TextCompressor;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/**
 * A chunk of text that is compressed with a {@link SymbolTable}. Its bytes are: the size of the
 * text and the size of the codes, as two ints; the symbol table; the codes; a packed run of each
 * row's number of codes; and a packed run of anchors, where the codes of every 64th row start.
 */
final class CompressedText implements ChunkReader {
  private static final int ANCHOR_ROWS = 64;
  private static final int HEADER_BYTES = 2 * Integer.BYTES;

  /** When fewer than one row in this many is wanted, each is copied from the mapping alone. */
  private static final int DIRECT_SPARSITY = 8;

  private final MemorySegment data;
  private final ReadBuffers buffers;
  private final int textBytes;
  private final SymbolTable symbols;
  private final long codesStart;
  private final PackedRun lengths;
  private final long[] anchors;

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
    int count = rows.count();
    int[] offsets = rows.rows();
    int anchor = (first + offsets[0]) / ANCHOR_ROWS;
    // The index of the window's first row among those from the anchor on. It may be negative.
    int shift = first - anchor * ANCHOR_ROWS;
    int span = shift + offsets[count - 1] + 1;
    long[] starts = starts(anchor * ANCHOR_ROWS, span);
    long origin = codesStart + anchors[anchor];
    int codeCount = (int) starts[span];
    byte[] codes = buffers.codes(codeCount);
    int[] positions = buffers.positions(codeCount + 1);
    boolean direct = count * DIRECT_SPARSITY < span;
    if (!direct) {
      MemorySegment.copy(data, ValueLayout.JAVA_BYTE, origin, codes, 0, codeCount);
    }

    TextColumn texts = (TextColumn) into;
    int at = texts.reserve((int) Math.min(textBytes, (long) codeCount * Long.BYTES) + Long.BYTES);
    byte[] bytes = texts.bytes();
    long[] slices = texts.slices();
    int i = 0;
    while (i < count) {
      int end = rows.isDense() ? count : endOfRun(offsets, i, count);
      int from = (int) starts[shift + offsets[i]];
      int to = (int) starts[shift + offsets[end - 1] + 1];
      if (direct) {
        MemorySegment.copy(data, ValueLayout.JAVA_BYTE, origin + from, codes, from, to - from);
      }
      symbols.decode(codes, from, to, bytes, at, positions);
      for (; i < end; i++) {
        int next = positions[(int) starts[shift + offsets[i] + 1]];
        slices[i] = TextColumn.slice(at, next - at);
        at = next;
      }
    }
    texts.truncate(at);
  }

  /** Where each row's codes start, counted from the first row's, and where the last one's end. */
  private long[] starts(int firstRow, int count) {
    long[] starts = buffers.longs(count + 1);
    buffers.unpacker().read(lengths, firstRow, count, starts);
    long sum = 0;
    for (int row = 0; row < count; row++) {
      long length = starts[row];
      starts[row] = sum;
      sum += length;
    }
    starts[count] = sum;
    return starts;
  }

  private static int endOfRun(int[] offsets, int start, int count) {
    int end = start + 1;
    while (end < count && offsets[end] == offsets[end - 1] + 1) {
      end++;
    }
    return end;
  }
}
