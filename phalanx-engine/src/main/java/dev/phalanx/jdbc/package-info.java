/** The JDBC driver: a connection is a session, and a result set reads a cursor's batches. */
@NullMarked
package dev.phalanx.jdbc;

import org.jspecify.annotations.NullMarked;
