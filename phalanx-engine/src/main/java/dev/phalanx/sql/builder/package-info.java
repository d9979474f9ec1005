/** Builds the syntax tree from the parse tree, and refuses what the grammar lets through. */
@NullMarked
package dev.phalanx.sql.builder;

import org.jspecify.annotations.NullMarked;
