package dev.phalanx.operator;

import dev.phalanx.memory.WorkArea;
import dev.phalanx.operator.join.JoinFilter;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.storage.WriteTarget;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the workers of one statement share within one JVM. Operators share state only through it.
 */
public final class Instance {
  private final StatementContext context;
  private final WorkArea memory;
  private final @Nullable WriteTarget target;
  private final Map<List<Object>, Object> shared = new ConcurrentHashMap<>();
  private final Map<Integer, JoinFilter> joinFilters = new ConcurrentHashMap<>();

  public Instance(StatementContext context, WorkArea memory, @Nullable WriteTarget target) {
    this.context = context;
    this.memory = memory;
    this.target = target;
  }

  public StatementContext context() {
    return context;
  }

  public WorkArea memory() {
    return memory;
  }

  /** The node's one object of that type, which the first worker to ask for it creates. */
  public <T> T shared(PlanNode node, Class<T> type, Supplier<T> factory) {
    return type.cast(shared.computeIfAbsent(List.of(node.header().id(), type), _ -> factory.get()));
  }

  /** Makes a complete filter visible to the scans that start from now on. */
  public void publish(int id, JoinFilter filter) {
    joinFilters.put(id, filter);
  }

  public Optional<JoinFilter> joinFilter(int id) {
    return Optional.ofNullable(joinFilters.get(id));
  }

  WriteTarget writeTarget() {
    return Objects.requireNonNull(target, "the statement has nowhere to write");
  }
}
