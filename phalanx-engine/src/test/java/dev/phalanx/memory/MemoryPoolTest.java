package dev.phalanx.memory;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.phalanx.data.DatabaseException;
import dev.phalanx.data.ErrorCode;
import org.junit.jupiter.api.Test;

class MemoryPoolTest {
  private static final long MEGABYTE = 1 << 20;

  @Test
  void pagesAndHeapBuffersShareOneBudget() {
    try (MemoryPool pool = new MemoryPool(8 * MEGABYTE)) {
      try (WorkArea memory = new WorkArea(pool)) {
        memory.allocate(4 * MEGABYTE);
        memory.reserve(3 * MEGABYTE);
        DatabaseException refusal =
            assertThrows(DatabaseException.class, () -> memory.allocate(2 * MEGABYTE));
        assertEquals(ErrorCode.OUT_OF_MEMORY, refusal.code());
        assertEquals(7 * MEGABYTE, pool.heldBytes());
      }
      assertEquals(0, pool.heldBytes());
    }
  }

  @Test
  void idlePagesAreReusedUntilOthersNeedTheRoom() {
    try (MemoryPool pool = new MemoryPool(8 * MEGABYTE);
        WorkArea memory = new WorkArea(pool)) {
      Page first = memory.allocate(5 * MEGABYTE);
      memory.free(first);
      Page second = memory.allocate(5 * MEGABYTE);
      assertEquals(first.segment(), second.segment());
      memory.free(second);
      assertTrue(first.segment().scope().isAlive());

      memory.allocate(6 * MEGABYTE);
      assertFalse(first.segment().scope().isAlive());
    }
  }
}
