/**
 * Turns subqueries into joins, by the dependent-join elimination of Neumann and Kemper (Unnesting
 * Arbitrary Queries, 2015).
 *
 * <p>A correlated subquery is a function of some outer attributes. It becomes one relation that
 * holds its rows for all their values at once, and conditions that pick the rows for one outer row;
 * those then are the condition of an ordinary join. Conditions are pulled up for as long as that is
 * right. Where an operator needs an outer value itself, it reads an inner attribute that is known
 * to equal it, or else the subquery is joined with its <em>domain</em>: the distinct outer values.
 *
 * <p>Nested subqueries are handled from the outside in, so the outer rows of each never depend on
 * anything further out, and can be copied or stored.
 */
@NullMarked
package dev.phalanx.planner.rewrite.unnest;

import org.jspecify.annotations.NullMarked;
