/** Measures Phalanx beside DuckDB, on the same rows, in one JVM, through JDBC. */
@NullMarked
package dev.phalanx.bench;

import org.jspecify.annotations.NullMarked;
