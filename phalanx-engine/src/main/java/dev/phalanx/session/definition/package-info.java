/** Declaring and changing the columns and constraints of a table, by Oracle's rules. */
@NullMarked
package dev.phalanx.session.definition;

import org.jspecify.annotations.NullMarked;
