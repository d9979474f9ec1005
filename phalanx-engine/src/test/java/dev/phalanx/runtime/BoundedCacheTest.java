package dev.phalanx.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class BoundedCacheTest {
  private final BoundedCache<Integer, Integer> cache = new BoundedCache<>(80);

  @Test
  void dropsTheLeastRecentlyUsed() {
    fill(0, 8);
    assertEquals(Optional.of(0), cache.get(0));
    fill(8, 10);
    assertEquals(List.of(0, 3, 4, 5, 6, 7, 8, 9), keys());
  }

  @Test
  void reusesTheRoomOfRemovedAndReplacedEntries() {
    fill(0, 8);
    fill(0, 8);
    cache.removeIf(value -> value >= 6);
    fill(8, 10);
    assertEquals(List.of(0, 1, 2, 3, 4, 5, 8, 9), keys());
  }

  @Test
  void ignoresAnOversizedEntry() {
    cache.put(1, 1, 11);
    assertEquals(List.of(), keys());
  }

  private void fill(int from, int to) {
    IntStream.range(from, to).forEach(key -> cache.put(key, key, 10));
  }

  private List<Integer> keys() {
    return IntStream.range(0, 10).filter(key -> cache.get(key).isPresent()).boxed().toList();
  }
}
