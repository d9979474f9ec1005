package dev.phalanx.storage;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import dev.phalanx.data.Selection;
import dev.phalanx.storage.catalog.TableContent;
import dev.phalanx.storage.catalog.TableDefinition;
import dev.phalanx.storage.segment.RowBuffer;
import dev.phalanx.storage.segment.SegmentFiles;
import dev.phalanx.storage.segment.SegmentVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Rewrites the inline segments at the end of a table as one, keeping the order of their rows. A
 * segment joins only when those after it have at least half its rows, so each row is rewritten a
 * logarithmic number of times. The new segments last until {@link #close}, unless retained.
 */
final class Folder implements AutoCloseable {
  private static final int MIN_SEGMENTS = 8;
  private static final long BUFFER_BYTES = 4L << 20;

  private final SegmentFiles files;
  private final List<RowBuffer> outputs = new ArrayList<>();

  Folder(SegmentFiles files) {
    this.files = files;
  }

  static boolean isDue(List<SegmentVersion> segments) {
    return segments.size() - tailStart(segments) >= MIN_SEGMENTS;
  }

  /** The same rows, in fewer segments if a fold is due. */
  List<SegmentVersion> fold(TableDefinition definition, List<SegmentVersion> segments) {
    if (!isDue(segments)) {
      return segments;
    }
    int start = tailStart(segments);
    List<SegmentVersion> folded = new ArrayList<>(segments.subList(0, start));
    folded.addAll(
        rewrite(new Table(new TableContent(definition, segments.subList(start, segments.size())))));
    return folded;
  }

  @Override
  public void close() {
    outputs.forEach(RowBuffer::close);
  }

  private static int tailStart(List<SegmentVersion> segments) {
    int start = segments.size();
    long rows = 0;
    for (SegmentVersion version : segments.reversed()) {
      if (!version.segment().isInline() || (rows > 0 && version.liveRows() > 2 * rows)) {
        break;
      }
      rows += version.liveRows();
      start--;
    }
    return start;
  }

  private List<SegmentVersion> rewrite(Table tail) {
    List<Representation> representations =
        IntStream.range(0, tail.columns().size())
            .mapToObj(column -> tail.statistics(column).representation())
            .toList();
    RowBuffer output =
        new RowBuffer(files, tail.definition().columnIds(), representations, RowBuffer.UNCHARGED);
    outputs.add(output);
    int capacity = (int) Math.min(Batch.MAX_ROWS, tail.maximumRows());
    Batch batch = Batch.create(representations, capacity);
    Selection live = new Selection();
    TableReader reader = new TableReader(tail);
    for (Granule granule : tail.granules(1, List.of())) {
      reader.start(granule);
      while (reader.next(capacity, live)) {
        for (int column = 0; column < batch.width(); column++) {
          reader.read(column, live, batch.column(column));
        }
        batch.setCount(live.count());
        output.append(batch, BUFFER_BYTES);
      }
    }
    return output.finish();
  }
}
