package dev.phalanx.session.command;

import dev.phalanx.plan.Plan;

/** A command that runs a plan, which EXPLAIN PLAN can therefore show. */
interface PlannedCommand extends Command {
  /** Changes nothing, and takes no lock. */
  Plan plan(Planning planning);
}
