/** What running statements report of themselves, as immutable values for plans and views. */
@NullMarked
package dev.phalanx.px.report;

import org.jspecify.annotations.NullMarked;
