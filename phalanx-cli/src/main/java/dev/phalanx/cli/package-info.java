/** The command line: a shell that speaks only JDBC. */
@NullMarked
package dev.phalanx.cli;

import org.jspecify.annotations.NullMarked;
