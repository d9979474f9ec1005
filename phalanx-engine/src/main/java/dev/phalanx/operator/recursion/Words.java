package dev.phalanx.operator.recursion;

import dev.phalanx.memory.Page;
import dev.phalanx.memory.WorkArea;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Optional;

/** An array of longs within the memory budget, all zero at first. It cannot spill. */
final class Words {
  private final WorkArea memory;
  private final Optional<Page> page;
  private final MemorySegment words;

  Words(WorkArea memory, long size) {
    this.memory = memory;
    long bytes = size * Long.BYTES;
    page = size == 0 ? Optional.empty() : Optional.of(memory.allocate(bytes));
    words =
        page.map(held -> held.segment().asSlice(0, bytes).fill((byte) 0))
            .orElse(MemorySegment.NULL);
  }

  long size() {
    return words.byteSize() / Long.BYTES;
  }

  long get(long index) {
    return words.getAtIndex(ValueLayout.JAVA_LONG, index);
  }

  void set(long index, long value) {
    words.setAtIndex(ValueLayout.JAVA_LONG, index, value);
  }

  void add(long index, long value) {
    set(index, get(index) + value);
  }

  /** A longer array that starts with these words. This one is freed. */
  Words grownTo(long size) {
    Words grown = new Words(memory, size);
    grown.words.copyFrom(words);
    free();
    return grown;
  }

  void free() {
    page.ifPresent(memory::free);
  }
}
