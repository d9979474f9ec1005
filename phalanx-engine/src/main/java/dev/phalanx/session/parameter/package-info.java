/** Checks the values that statements, files and connections give to parameters, and keeps them. */
@NullMarked
package dev.phalanx.session.parameter;

import org.jspecify.annotations.NullMarked;
