/** What the binding of CONNECT BY and of recursive WITH have in common. */
@NullMarked
package dev.phalanx.planner.bind.recursion;

import org.jspecify.annotations.NullMarked;
