package dev.phalanx.operator;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Objects that workers share, by plan node and type. */
public final class SharedState {
  private final Map<List<Object>, Object> objects = new ConcurrentHashMap<>();

  <T> T get(int node, Class<T> type, Supplier<T> factory) {
    return type.cast(objects.computeIfAbsent(List.of(node, type), _ -> factory.get()));
  }

  <T> Optional<T> find(int node, Class<T> type) {
    return Optional.ofNullable(type.cast(objects.get(List.of(node, type))));
  }

  /** Lets go of everything, since a statement's counters may be kept long after its end. */
  void clear() {
    objects.clear();
  }
}
