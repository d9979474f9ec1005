package dev.phalanx.storage.index;

import dev.phalanx.storage.Granule;
import dev.phalanx.storage.catalog.IndexDefinition;
import dev.phalanx.storage.catalog.TableContent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An index on one version of a table. It has an entry for every row, even one of only NULLs.
 * Entries are sorted within each segment, not across them. Safe for several threads.
 */
public final class Index {
  private static final int GRANULES_PER_SERVER = 13;
  private static final int MAX_GRANULE_PAGES = 512;

  private final IndexDefinition definition;
  private final TableContent table;
  private volatile @Nullable List<LiveRun> runs;

  /** Pages {@code from} to {@code to - 1} of a run. */
  record Pages(LiveRun run, int from, int to) implements Granule {}

  public Index(IndexDefinition definition, TableContent table) {
    this.definition = definition;
    this.table = table;
  }

  public String name() {
    return definition.name();
  }

  /** Their positions in the table, leading column first. */
  public List<Integer> columns() {
    return table.definition().positionsOf(definition.columnIds());
  }

  /** Whether it is proven that no two rows have one key, unless that is all NULL. */
  public boolean isUnique() {
    return table.definition().keys().provenUnique().contains(definition.columnIds());
  }

  public IndexDefinition definition() {
    return definition;
  }

  /**
   * The number of sorted runs, usually one for each segment. A lookup spends some 30 ns on each
   * that its key range or its filter rules out, and about a microsecond on each of the others.
   */
  public int runCount() {
    return runs().size();
  }

  /** A reader for one thread. */
  public IndexReader open() {
    return new IndexReader(runs(), definition.columnIds().size());
  }

  /** Divides all entries into enough pieces to keep that many servers busy. */
  public List<Granule> granules(int servers) {
    long pages = runs().stream().mapToLong(run -> run.entries().pages()).sum();
    int size = Math.clamp(pages / servers / GRANULES_PER_SERVER, 1, MAX_GRANULE_PAGES);
    List<Granule> granules = new ArrayList<>();
    for (LiveRun run : runs()) {
      for (int from = 0; from < run.entries().pages(); from += size) {
        granules.add(new Pages(run, from, Math.min(run.entries().pages(), from + size)));
      }
    }
    return granules;
  }

  private List<LiveRun> runs() {
    List<LiveRun> known = runs;
    if (known == null) {
      known = LiveRun.of(table.segments(), definition.columnIds());
      runs = known;
    }
    return known;
  }
}
