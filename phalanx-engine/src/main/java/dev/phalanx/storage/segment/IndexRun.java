package dev.phalanx.storage.segment;

import dev.phalanx.storage.encoding.ByteSource;
import dev.phalanx.storage.key.Key;
import dev.phalanx.storage.key.KeyFilter;
import dev.phalanx.storage.key.KeyList;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * Keys in ascending order, each with a position in its segment, in pages of 64 entries.
 *
 * <p>An entry is the number of bytes that its key shares with the one before it in the page, the
 * other bytes after their count, and its position less the one before. The directory has the number
 * of entries and of different keys, the {@link Extent} of a {@link KeyFilter}, the first key, where
 * the pages begin, and each page's last key, length and checksum. It is kept on the heap.
 */
public final class IndexRun {
  public static final int PAGE_ENTRIES = 64;

  private final SharedFile file;

  private final Extent filterExtent;
  private final Key firstKey = new Key();
  private final KeyList lastKeys = new KeyList();
  private final long start;

  /** Where each page begins, and the last one ends, from {@link #start} on. */
  private final int[] offsets;

  private final int[] checksums;
  private volatile @Nullable MemorySegment filter;

  IndexRun(SharedFile file, ByteSource directory) {
    this.file = file;
    int entries = directory.nextSmallNumber();
    directory.nextSmallNumber(); // The number of distinct keys, which no search needs.
    filterExtent = Extent.read(directory);
    directory.nextBytes(firstKey.sink());
    start = directory.nextNumber();
    checksums = new int[Math.ceilDiv(entries, PAGE_ENTRIES)];
    offsets = new int[checksums.length + 1];
    for (int page = 0; page < checksums.length; page++) {
      directory.nextBytes(lastKeys.sink());
      lastKeys.endKey();
      offsets[page + 1] = offsets[page] + directory.nextSmallNumber();
      checksums[page] = directory.nextInt();
    }
  }

  public int pages() {
    return checksums.length;
  }

  /** Whether it may have a key from the first bound on and below the second. */
  public boolean overlaps(Key from, Key to) {
    return firstKey.compare(to) < 0 && lastKeys.compare(pages() - 1, from) >= 0;
  }

  /** Makes a key no less than the run's last. */
  public void raiseToLastKey(Key key) {
    if (lastKeys.compare(pages() - 1, key) > 0) {
      lastKeys.copyTo(pages() - 1, key);
    }
  }

  /** Whether it may have a key of all columns, given its hash. */
  public boolean mayContain(long hash) {
    MemorySegment known = filter;
    if (known == null) {
      known = file.verified(filterExtent);
      filter = known;
    }
    return KeyFilter.mayContain(known, hash);
  }

  /** The first page that has a key from the bound on, or else the number of pages. */
  public int pageOf(Key bound) {
    return lastKeys.countBelow(bound);
  }

  public boolean endsBelow(int page, Key bound) {
    return lastKeys.compare(page, bound) < 0;
  }

  public ByteSource page(int page) {
    return file.read(
        new Extent(start + offsets[page], offsets[page + 1] - offsets[page], checksums[page]));
  }

  void verify() {
    file.verified(filterExtent);
    for (int page = 0; page < pages(); page++) {
      page(page);
    }
  }
}
