package dev.phalanx.storage.segment;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import dev.phalanx.storage.chunk.ChunkWriter;
import dev.phalanx.storage.chunk.SegmentDictionary;
import dev.phalanx.storage.encoding.ByteSink;
import dev.phalanx.storage.encoding.FileFormat;
import java.util.ArrayList;
import java.util.List;

/** Writes one {@link Segment}, row group by row group. */
final class SegmentWriter {
  static final int MAX_ROWS = 1 << 20;
  static final long MAX_BYTES = 128L << 20;

  private final SharedFileWriter file;
  private final List<Integer> columnIds;
  private final List<ChunkWriter> writers;
  private final List<ByteSink> directories;
  private final List<Integer> groups = new ArrayList<>();
  private final ByteSink sink;
  private int rowCount;

  SegmentWriter(SegmentFiles files, List<Integer> columnIds, List<Representation> input) {
    this.columnIds = columnIds;
    file = new SharedFileWriter(files, FileFormat.SEGMENT);
    sink = file.sink();
    writers = input.stream().map(ChunkWriter::new).toList();
    directories = input.stream().map(_ -> new ByteSink()).toList();
  }

  /** The rows may be overwritten. The scratch array has room for them. */
  void writeGroup(Batch rows, long[] scratch) {
    for (int column = 0; column < writers.size(); column++) {
      int start = sink.size();
      ByteSink directory = directories.get(column);
      writers.get(column).write(rows.column(column), rows.count(), scratch, sink).write(directory);
      file.endExtent(start).write(directory);
    }
    groups.add(rows.count());
    rowCount += rows.count();
  }

  boolean isFull() {
    return rowCount >= MAX_ROWS || file.flushedBytes() >= MAX_BYTES;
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
    footer.putNumber(file.id());
    footer.putNumber(groups.size());
    groups.forEach(footer::putNumber);
    footer.putNumber(writers.size());
    for (int column = 0; column < writers.size(); column++) {
      footer.putNumber(columnIds.get(column));
      finishColumn(writers.get(column), directories.get(column)).write(footer);
    }
    return new Segment(file.finish(footer), rowCount);
  }

  void forbidInline() {
    file.output();
  }

  void abandon() {
    file.abandon();
  }

  private Extent finishColumn(ChunkWriter writer, ByteSink directory) {
    directory.putNumber(writer.textBytes());
    int start = sink.size();
    SegmentDictionary.write(writer.dictionary(), sink);
    file.endExtent(start).write(directory);

    start = sink.size();
    if (!writer.sketch().isEmpty()) {
      writer.sketch().write(sink);
    }
    file.endExtent(start).write(directory);

    return file.write(directory);
  }
}
