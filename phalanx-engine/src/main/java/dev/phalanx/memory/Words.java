package dev.phalanx.memory;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Optional;

/**
 * An array of longs, all zero at first. If the budget has no page for it, it lies in a mapped TEMP
 * file, of which the operating system keeps in memory what it can spare.
 */
public final class Words {
  /** No file is worth making for so few bytes. */
  private static final long ALWAYS_IN_MEMORY = 4 << 10;

  private final WorkArea memory;
  private final MemorySegment words;
  private final Runnable release;

  public Words(WorkArea memory, long size) {
    this.memory = memory;
    long bytes = size * Long.BYTES;
    Optional<Page> page =
        bytes > ALWAYS_IN_MEMORY
            ? memory.tryAllocate(bytes, false)
            : Optional.of(memory.allocate(ALWAYS_IN_MEMORY));
    if (page.isPresent()) {
      words = page.get().segment().asSlice(0, bytes).fill((byte) 0);
      release = () -> memory.free(page.get());
    } else {
      SpillFile file = new SpillFile(memory);
      words = file.mapZeros(bytes);
      release = file::close;
    }
  }

  public long size() {
    return words.byteSize() / Long.BYTES;
  }

  public long get(long index) {
    return words.getAtIndex(ValueLayout.JAVA_LONG, index);
  }

  public void set(long index, long value) {
    words.setAtIndex(ValueLayout.JAVA_LONG, index, value);
  }

  public void add(long index, long value) {
    set(index, get(index) + value);
  }

  /** A longer array that starts with these words. This one is freed. */
  public Words grownTo(long size) {
    Words grown = new Words(memory, size);
    grown.words.copyFrom(words);
    free();
    return grown;
  }

  public void free() {
    release.run();
  }
}
