/**
 * Result sets. The abstract classes keep JDBC's long lists of methods out of the one that works.
 */
@NullMarked
package dev.phalanx.jdbc.result;

import org.jspecify.annotations.NullMarked;
