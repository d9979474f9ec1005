package dev.phalanx.storage;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import dev.phalanx.data.Selection;
import dev.phalanx.runtime.Cancellation;
import dev.phalanx.storage.catalog.TableContent;
import dev.phalanx.storage.catalog.TableDefinition;
import dev.phalanx.storage.index.Indexer;
import dev.phalanx.storage.merge.MergePolicy;
import dev.phalanx.storage.segment.BirthIds;
import dev.phalanx.storage.segment.ColumnSummary;
import dev.phalanx.storage.segment.RowBuffer;
import dev.phalanx.storage.segment.SegmentFiles;
import dev.phalanx.storage.segment.SegmentVersion;
import dev.phalanx.storage.source.Granule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Copies the live rows of segments, in order and with their {@link BirthIds}, to new ones, which
 * last until {@link #close} unless they are retained.
 */
final class SegmentRewriter implements AutoCloseable {
  private static final long BUFFER_BYTES = 6L << 20;

  private final SegmentFiles files;
  private final Indexer indexer;
  private final List<RowBuffer> outputs = new ArrayList<>();

  SegmentRewriter(SegmentFiles files) {
    this.files = files;
    indexer = new Indexer(files, RowBuffer.UNCHARGED);
  }

  /**
   * The same rows, with the small segments that end each partition folded into one if that is due.
   */
  List<SegmentVersion> fold(TableDefinition definition, List<SegmentVersion> segments) {
    List<SegmentVersion> all = new ArrayList<>();
    SegmentVersion.byPartition(segments)
        .values()
        .forEach(own -> all.addAll(foldPartition(definition, own)));
    return all;
  }

  private List<SegmentVersion> foldPartition(
      TableDefinition definition, List<SegmentVersion> segments) {
    List<SegmentVersion> tail = MergePolicy.toFold(segments);
    if (tail.isEmpty()) {
      return segments;
    }
    List<SegmentVersion> folded =
        new ArrayList<>(segments.subList(0, segments.size() - tail.size()));
    folded.addAll(rewrite(new Table(new TableContent(definition, tail)), new Cancellation()));
    return folded;
  }

  /** The rows are of one partition. */
  List<SegmentVersion> rewrite(Table rows, Cancellation cancellation) {
    return rewrite(rows, List.of(), cancellation);
  }

  /** The columns at some positions become NULL. */
  List<SegmentVersion> rewrite(Table rows, List<Integer> erased, Cancellation cancellation) {
    List<Representation> representations =
        IntStream.range(0, rows.columns().size())
            .mapToObj(column ->
                erased.contains(column)
                    ? Representation.widest(rows.columns().get(column).type(), true)
                    : ColumnSummary.plain(
                        rows.segmentColumns(column), rows.columns().get(column).type()))
            .toList();
    List<Representation> layout = new ArrayList<>(representations);
    layout.add(rows.statistics(Table.BIRTH_ID).representation());
    RowBuffer output =
        new RowBuffer(
            files, BirthIds.after(rows.definition().columnIds()), layout, RowBuffer.UNCHARGED);
    outputs.add(output);
    int capacity =
        (int)
            Math.min(
                Batch.MAX_ROWS,
                rows.segments().stream().mapToLong(version -> version.segment().rowCount()).sum());
    Batch batch = Batch.create(layout, capacity);
    Selection live = new Selection();
    TableReader reader = new TableReader(rows, representations::get);
    for (Granule granule : rows.granules(1, List.of())) {
      reader.start(granule);
      while (reader.next(capacity, live)) {
        cancellation.check();
        for (int column = 0; column < representations.size(); column++) {
          if (erased.contains(column)) {
            Arrays.fill(batch.column(column).nulls(), true);
          } else {
            reader.read(column, live, batch.column(column));
          }
        }
        reader.read(Table.BIRTH_ID, live, batch.column(representations.size()));
        batch.setCount(live.count());
        output.append(batch, BUFFER_BYTES);
      }
    }
    return SegmentVersion.inPartition(
        rows.segments().getFirst().partition(),
        indexer.complete(rows.definition(), output.finish()));
  }

  @Override
  public void close() {
    outputs.forEach(RowBuffer::close);
    indexer.close();
  }
}
