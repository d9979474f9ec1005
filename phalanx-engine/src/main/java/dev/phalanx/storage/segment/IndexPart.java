package dev.phalanx.storage.segment;

import dev.phalanx.storage.encoding.ByteSource;
import dev.phalanx.storage.encoding.FileFormat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One segment's share of an index: the keys of its rows on some columns, with their positions. It
 * is one {@link IndexRun}, or several if the sort was short of memory. Rows that are deleted later
 * stay in it.
 *
 * <pre>
 * header | per run: pages, filter, directory | footer | trailer
 * </pre>
 *
 * The footer has the part's id, and the {@link Extent} of each run's directory.
 */
public final class IndexPart {
  private final List<Integer> columnIds;
  private final SharedFile file;
  private volatile @Nullable List<IndexRun> runs;

  public IndexPart(List<Integer> columnIds, SharedFile file) {
    this.columnIds = List.copyOf(columnIds);
    this.file = file;
  }

  public List<Integer> columnIds() {
    return columnIds;
  }

  public SharedFile file() {
    return file;
  }

  public List<IndexRun> runs() {
    List<IndexRun> known = runs;
    if (known == null) {
      // Threads that race here come to the same result.
      known = readRuns();
      runs = known;
    }
    return known;
  }

  /** Checks every byte. */
  public void verify() {
    readRuns().forEach(IndexRun::verify);
  }

  private List<IndexRun> readRuns() {
    ByteSource footer = file.footer(FileFormat.INDEX);
    if (footer.nextNumber() != file.id()) {
      throw file.damaged("it holds another index");
    }
    List<IndexRun> all = new ArrayList<>();
    while (footer.hasMore()) {
      all.add(new IndexRun(file, file.read(Extent.read(footer))));
    }
    return all;
  }
}
