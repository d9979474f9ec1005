package dev.phalanx.planner.order;

import dev.phalanx.planner.logical.Relation;

/**
 * A relation and the seconds that it takes.
 *
 * @param fixed spent on finding out which rows of its tables are wanted
 * @param reducible spent on those rows, and so saved by a join filter that drops them in the scan
 */
record Costed(Relation relation, double fixed, double reducible) {}
