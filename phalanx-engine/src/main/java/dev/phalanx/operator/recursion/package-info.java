/** Recursive WITH and CONNECT BY: a step that is applied level by level. */
@NullMarked
package dev.phalanx.operator.recursion;

import org.jspecify.annotations.NullMarked;
