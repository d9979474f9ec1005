/** Random queries over every construct, whose answers must not depend on how or where they run. */
@NullMarked
package dev.phalanx.differential;

import org.jspecify.annotations.NullMarked;
