package dev.phalanx.planner.physical;

import dev.phalanx.plan.PlanNode;
import dev.phalanx.planner.hint.Outline;
import dev.phalanx.planner.hint.Request;
import dev.phalanx.planner.hint.StatementHints;
import dev.phalanx.planner.hint.Target;
import dev.phalanx.planner.hint.Topic;
import dev.phalanx.planner.logical.BoundStatement;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Who writes a statement's rows, as its hints and the session have it. */
public final class WriteMode {
  private final BoundStatement.Write write;
  private final StatementHints hints;
  private final Optional<Boolean> parallelDml;
  private final Optional<Boolean> append;
  private final boolean isDisabled;

  /** Marks the hints that it obeys. */
  public WriteMode(BoundStatement.Write write, StatementHints hints, boolean isDisabledInSession) {
    this.write = write;
    this.hints = hints;
    parallelDml =
        write.kind().isDefinition() ? Optional.empty() : obey(Topic.PARALLEL_DML, _ -> true);
    // Every new row is appended, so APPEND holds wherever there are any.
    append =
        obey(
            Topic.APPEND,
            wanted ->
                switch (write.kind()) {
                  case INSERT, LOAD, MULTIPLE -> true;
                  case CREATE, MERGE -> wanted;
                  case UPDATE, DELETE, INDEX, UNIQUE_INDEX -> false;
                });
    isDisabled = parallelDml.map(enabled -> !enabled).orElse(isDisabledInSession);
  }

  /** If not, the coordinator writes what the servers find. */
  public boolean serversMayWrite() {
    return !isDisabled && append.orElse(true);
  }

  /** What the plan display says about it. */
  public List<String> notes() {
    if (!isDisabled) {
      return List.of();
    }
    String work = write.kind().isDefinition() ? "PDDL" : "PDML";
    return List.of(
        work
            + (parallelDml.isPresent()
                ? " is disabled because of hint"
                : " is disabled in current session"));
  }

  BoundStatement.Write write() {
    return write;
  }

  PlanNode.WriteKind kind(boolean inServers) {
    return write.kind() == PlanNode.WriteKind.INSERT && append.orElse(inServers)
        ? PlanNode.WriteKind.LOAD
        : write.kind();
  }

  /** The load form of PQ_DISTRIBUTE: whether it asks for a round-robin queue. */
  Optional<Request<Boolean>> spreadHint() {
    return hints.on(Topic.SPREAD_LOAD).stream().findFirst();
  }

  /** Adds the hints that were obeyed, and whether a parallel load has a queue below it. */
  void outline(Outline outline, Optional<Boolean> isSpread) {
    parallelDml.ifPresent(
        enabled -> outline.add(enabled ? "ENABLE_PARALLEL_DML" : "DISABLE_PARALLEL_DML"));
    append.ifPresent(wanted -> outline.add(wanted ? "APPEND" : "NOAPPEND"));
    isSpread.ifPresent(spread ->
        hints
            .blocks()
            .getFirst()
            .loaded()
            .ifPresent(table ->
                outline.add("PQ_DISTRIBUTE", Target.of(table), spread ? "RANDOM" : "NONE")));
  }

  private Optional<Boolean> obey(Topic<Boolean> topic, Predicate<Boolean> applies) {
    Optional<Request<Boolean>> hint =
        hints.on(topic).stream().filter(request -> applies.test(request.value())).findFirst();
    hint.ifPresent(Request::markUsed);
    return hint.map(Request::value);
  }
}
