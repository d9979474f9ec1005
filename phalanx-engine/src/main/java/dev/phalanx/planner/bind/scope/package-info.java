/** What the names in an expression can mean, which depends on the clause that it is in. */
@NullMarked
package dev.phalanx.planner.bind.scope;

import org.jspecify.annotations.NullMarked;
