package dev.phalanx.session.command.common;

import dev.phalanx.session.state.CompiledPlan;

/** A command that runs a plan, which EXPLAIN PLAN can therefore show. */
public interface PlannedCommand extends Command {
  /** Changes nothing, and takes no lock. */
  CompiledPlan plan(Planning planning);
}
