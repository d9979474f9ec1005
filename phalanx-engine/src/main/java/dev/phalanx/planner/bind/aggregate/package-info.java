/** The aggregates that users call, as expressions over the few that operators compute. */
@NullMarked
package dev.phalanx.planner.bind.aggregate;

import org.jspecify.annotations.NullMarked;
