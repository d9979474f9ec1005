package dev.phalanx.session.command.common;

import dev.phalanx.plan.Plan;
import dev.phalanx.session.object.Dependency;
import dev.phalanx.session.object.Lookup;
import dev.phalanx.session.state.CompiledPlan;
import java.util.List;
import java.util.Optional;

/** A command that runs a plan, which EXPLAIN PLAN can therefore show. */
public interface PlannedCommand extends Command {
  /** Changes nothing, and takes no lock. */
  CompiledPlan plan(Planning planning);

  /**
   * What the plan depends on, of the names that were looked up for it; empty if it is not worth
   * keeping, as that of a change is not, which outdates its own table.
   *
   * @param holdsAllValues whether it serves no other bind values
   */
  default Optional<List<Dependency>> dependencies(
      Plan plan, List<Lookup> names, boolean holdsAllValues) {
    return Optional.empty();
  }
}
