package dev.phalanx.session.command;

import dev.phalanx.session.state.CompiledPlan;

/** A command that runs a plan, which EXPLAIN PLAN can therefore show. */
interface PlannedCommand extends Command {
  /** Changes nothing, and takes no lock. */
  CompiledPlan plan(Planning planning);
}
