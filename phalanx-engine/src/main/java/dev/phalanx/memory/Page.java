package dev.phalanx.memory;

import java.lang.foreign.MemorySegment;

/** A run of off-heap bytes on loan from the pool. Its content is undefined until written. */
public final class Page {
  final MemoryPool.Slab slab;
  private final MemorySegment segment;

  Page(MemoryPool.Slab slab, MemorySegment segment) {
    this.slab = slab;
    this.segment = segment;
  }

  public MemorySegment segment() {
    return segment;
  }

  public long size() {
    return segment.byteSize();
  }
}
