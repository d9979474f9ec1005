/** Turns what DDL says of indexes and keys into changes of a table's definition. */
@NullMarked
package dev.phalanx.session.definition.key;

import org.jspecify.annotations.NullMarked;
