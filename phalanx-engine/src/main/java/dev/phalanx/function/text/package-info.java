/** Functions of text, which work on UTF-8 bytes and count positions in characters. */
@NullMarked
package dev.phalanx.function.text;

import org.jspecify.annotations.NullMarked;
