/** Functions of RAW values, and of the bytes that other values have in Oracle. */
@NullMarked
package dev.phalanx.function.raw;

import org.jspecify.annotations.NullMarked;
