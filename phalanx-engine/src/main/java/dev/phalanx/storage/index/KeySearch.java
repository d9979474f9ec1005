package dev.phalanx.storage.index;

import dev.phalanx.data.Batch;
import dev.phalanx.runtime.Cancellation;
import dev.phalanx.storage.catalog.TableContent;
import dev.phalanx.storage.key.Key;
import dev.phalanx.storage.key.KeyList;
import dev.phalanx.storage.key.KeySorter;
import dev.phalanx.storage.segment.RowIds;
import dev.phalanx.storage.segment.SegmentVersion;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Looks for keys in some columns of some rows: in an index that begins with those columns, or else
 * by one scan for each list of keys. The lists ascend, and have no key twice. For one thread.
 */
public final class KeySearch {
  /** What bounds a list, whose sort takes some 30 MB at most. */
  private static final int MAX_LIST_KEYS = 1 << 19;

  private static final int MAX_LIST_BYTES = 8 << 20;

  private final TableContent rows;
  private final List<Integer> columnIds;
  private final Cancellation cancellation;
  private final Optional<IndexReader> index;
  private final Key key = new Key();

  /** Takes the number of a key in its list and the id of a row that has it. */
  private interface Matches {
    void accept(int key, long rowId);
  }

  public KeySearch(TableContent rows, List<Integer> columnIds, Cancellation cancellation) {
    this.rows = rows;
    this.columnIds = columnIds;
    this.cancellation = cancellation;
    index =
        rows.definition().keys().indexedColumns().stream()
            .filter(indexed -> Collections.indexOfSubList(indexed, columnIds) == 0)
            .min(Comparator.comparingInt(List::size))
            .map(indexed -> new IndexReader(LiveRun.of(rows.segments(), indexed), indexed.size()));
  }

  /** Lists the rows' own keys that have no NULL. A key may be in more than one list. */
  public void forEachList(Consumer<KeyList> action) {
    KeyList keys = new KeyList();
    for (SegmentVersion version : rows.segments()) {
      for (KeyScan scan = new KeyScan(rows.definition(), version, columnIds); scan.next(); ) {
        if (!scan.hasNull()) {
          scan.writeKey(keys.sink());
          keys.endKey();
        }
        if (keys.size() == MAX_LIST_KEYS || keys.sink().size() > MAX_LIST_BYTES) {
          cancellation.check();
          action.accept(KeySorter.distinct(keys));
          keys.clear();
        }
      }
    }
    if (keys.size() > 0) {
      action.accept(KeySorter.distinct(keys));
    }
  }

  /** The keys that some row has. */
  public KeyList present(KeyList keys) {
    return keys.select(found(keys));
  }

  public KeyList absent(KeyList keys) {
    BitSet missing = found(keys);
    missing.flip(0, keys.size());
    return keys.select(missing);
  }

  /** Adds the positions of the rows that have one of the keys, by segment id. */
  public void markRows(KeyList keys, Map<Long, BitSet> positions) {
    search(
        keys,
        /* wantsAll= */ true,
        (_, rowId) ->
            positions
                .computeIfAbsent(RowIds.segment(rowId), _ -> new BitSet())
                .set(RowIds.position(rowId)));
  }

  /** How many rows have the key. There must be an index. */
  public long count(Key wanted) {
    IndexReader reader = index.orElseThrow();
    reader.start(wanted, columnIds.size());
    long total = 0;
    for (int count = reader.next(Batch.MAX_ROWS); count > 0; count = reader.next(Batch.MAX_ROWS)) {
      total += count;
    }
    return total;
  }

  private BitSet found(KeyList keys) {
    BitSet found = new BitSet();
    search(keys, /* wantsAll= */ false, (number, _) -> found.set(number));
    return found;
  }

  private void search(KeyList keys, boolean wantsAll, Matches matches) {
    if (index.isPresent()) {
      lookUp(index.get(), keys, wantsAll, matches);
    } else if (keys.size() > 0) {
      rows.segments().forEach(version -> scan(version, keys, matches));
    }
  }

  private void lookUp(IndexReader reader, KeyList keys, boolean wantsAll, Matches matches) {
    for (int number = 0; number < keys.size(); number++) {
      cancellation.check();
      keys.copyTo(number, key);
      reader.start(key, columnIds.size());
      for (boolean more = true; more && reader.next(1) > 0; more = wantsAll) {
        matches.accept(number, reader.rowIds()[0]);
      }
    }
  }

  private void scan(SegmentVersion version, KeyList keys, Matches matches) {
    cancellation.check();
    for (KeyScan scan = new KeyScan(rows.definition(), version, columnIds); scan.next(); ) {
      key.clear();
      scan.writeKey(key.sink());
      int number = keys.countBelow(key);
      if (number < keys.size() && keys.compare(number, key) == 0) {
        matches.accept(number, RowIds.of(version.id(), scan.position()));
      }
    }
  }
}
