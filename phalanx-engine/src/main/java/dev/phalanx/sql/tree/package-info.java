/**
 * The syntax tree: what a statement says, before any name in it is looked up. Names are in upper
 * case unless they were quoted, and a clause that was left out is an empty list or null.
 */
@NullMarked
package dev.phalanx.sql.tree;

import org.jspecify.annotations.NullMarked;
