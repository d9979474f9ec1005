/** Oracle's regular expressions: a parser, a backtracking matcher on UTF-8, and the functions. */
@NullMarked
package dev.phalanx.function.regex;

import org.jspecify.annotations.NullMarked;
