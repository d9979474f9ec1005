/** Turns a statement's text into a syntax tree. It knows no catalog and no function. */
@NullMarked
package dev.phalanx.sql;

import org.jspecify.annotations.NullMarked;
