package dev.phalanx.storage.segment;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import dev.phalanx.runtime.FileAccess;
import dev.phalanx.storage.chunk.ChunkWriter;
import dev.phalanx.storage.chunk.SegmentDictionary;
import dev.phalanx.storage.encoding.ByteSink;
import dev.phalanx.storage.encoding.FileFormat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes one {@link Segment}, row group by row group. Bytes stay in memory while the segment is
 * small enough to be inline, and after that go to its file chunk by chunk.
 */
final class SegmentWriter {
  static final int MAX_ROWS = 1 << 20;
  static final long MAX_BYTES = 128L << 20;
  private static final int MAX_INLINE_BYTES = 64 << 10;

  private final SegmentFiles files;
  private final long id;
  private final List<Integer> columnIds;
  private final List<ChunkWriter> writers;
  private final List<ByteSink> directories;
  private final List<Integer> groups = new ArrayList<>();
  private final ByteSink sink = new ByteSink();
  private FileAccess.@Nullable Output file;
  private long flushed;
  private int rowCount;

  SegmentWriter(SegmentFiles files, List<Integer> columnIds, List<Representation> input) {
    this.files = files;
    this.columnIds = columnIds;
    id = files.nextId();
    writers = input.stream().map(ChunkWriter::new).toList();
    directories = input.stream().map(_ -> new ByteSink()).toList();
    FileFormat.SEGMENT.writeHeader(sink);
  }

  /** The rows may be overwritten. The scratch array has room for them. */
  void writeGroup(Batch rows, long[] scratch) {
    for (int column = 0; column < writers.size(); column++) {
      int start = sink.size();
      ByteSink directory = directories.get(column);
      writers.get(column).write(rows.column(column), rows.count(), scratch, sink).write(directory);
      endExtent(start).write(directory);
    }
    groups.add(rows.count());
    rowCount += rows.count();
  }

  boolean isFull() {
    return rowCount >= MAX_ROWS || flushed >= MAX_BYTES;
  }

  /** The memory that is held between row groups. */
  long byteSize() {
    long total = sink.array().length;
    for (ChunkWriter writer : writers) {
      total += writer.byteSize();
    }
    return total;
  }

  /** A file is durable when this returns, though its name is not yet. */
  Segment finish() {
    ByteSink footer = new ByteSink();
    footer.putNumber(id);
    footer.putNumber(groups.size());
    groups.forEach(footer::putNumber);
    footer.putNumber(writers.size());
    for (int column = 0; column < writers.size(); column++) {
      footer.putNumber(columnIds.get(column));
      finishColumn(writers.get(column), directories.get(column)).write(footer);
    }
    sink.putRaw(footer.array(), 0, footer.size());
    sink.putInt(footer.size());
    sink.putInt(FileFormat.checksum(footer.array(), 0, footer.size()));
    if (file == null) {
      return new Segment(files, id, rowCount, sink.size(), sink.toArray());
    }
    file.write(sink.array(), 0, sink.size());
    file.sync();
    file.close();
    return new Segment(files, id, rowCount, flushed + sink.size(), null);
  }

  void abandon() {
    files.discard(id);
  }

  private Extent finishColumn(ChunkWriter writer, ByteSink directory) {
    directory.putNumber(writer.textBytes());
    int start = sink.size();
    SegmentDictionary.write(writer.dictionary(), sink);
    endExtent(start).write(directory);

    start = sink.size();
    if (!writer.sketch().isEmpty()) {
      writer.sketch().write(sink);
    }
    endExtent(start).write(directory);

    start = sink.size();
    sink.putRaw(directory.array(), 0, directory.size());
    return endExtent(start);
  }

  private Extent endExtent(int start) {
    int length = sink.size() - start;
    Extent extent =
        new Extent(flushed + start, length, FileFormat.checksum(sink.array(), start, length));
    if (sink.size() > MAX_INLINE_BYTES) {
      if (file == null) {
        file = files.create(id);
      }
      file.write(sink.array(), 0, sink.size());
      flushed += sink.size();
      sink.truncate(0);
    }
    return extent;
  }
}
