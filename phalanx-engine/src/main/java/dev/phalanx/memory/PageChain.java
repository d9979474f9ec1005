package dev.phalanx.memory;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;

/**
 * Bytes that are appended to pages and read back in order. A value may straddle two pages, and
 * nothing in them is an address. Pages start small and double, since most chains stay short.
 */
final class PageChain {
  private static final long MAX_PAGE = 256 << 10;

  private final WorkArea memory;
  private final List<Page> pages = new ArrayList<>();
  private MemorySegment tail = MemorySegment.NULL;
  private long tailUsed;

  PageChain(WorkArea memory) {
    this.memory = memory;
  }

  /** Appends a part of an array that is viewed as a segment. */
  void write(MemorySegment source, long from, long length) {
    for (long done = 0; done < length; ) {
      if (tailUsed == tail.byteSize()) {
        pages.add(memory.allocate(Math.clamp(2 * tailUsed, MemoryPool.MIN_PAGE, MAX_PAGE)));
        tail = pages.getLast().segment();
        tailUsed = 0;
      }
      long part = Math.min(length - done, tail.byteSize() - tailUsed);
      MemorySegment.copy(source, from + done, tail, tailUsed, part);
      tailUsed += part;
      done += part;
    }
  }

  void free() {
    pages.forEach(memory::free);
    pages.clear();
    tail = MemorySegment.NULL;
    tailUsed = 0;
  }

  /** A position in the chain. Several threads may each read with their own. */
  final class Cursor {
    private MemorySegment page = MemorySegment.NULL;
    private int nextPage;
    private long offset;

    void read(MemorySegment target, long at, long length) {
      for (long done = 0; done < length; ) {
        long part = advance(length - done);
        MemorySegment.copy(page, offset - part, target, at + done, part);
        done += part;
      }
    }

    void skip(long length) {
      for (long done = 0; done < length; ) {
        done += advance(length - done);
      }
    }

    /** Moves on by as many of the bytes as one page has, and returns how many that is. */
    private long advance(long length) {
      if (offset == page.byteSize()) {
        page = pages.get(nextPage++).segment();
        offset = 0;
      }
      long part = Math.min(length, page.byteSize() - offset);
      offset += part;
      return part;
    }
  }
}
