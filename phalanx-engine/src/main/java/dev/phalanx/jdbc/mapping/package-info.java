/** How the engine's types, values and errors appear in JDBC's terms. */
@NullMarked
package dev.phalanx.jdbc.mapping;

import org.jspecify.annotations.NullMarked;
