/** Functions whose results do not follow from their arguments: the session's facts, and chance. */
@NullMarked
package dev.phalanx.function.session;

import org.jspecify.annotations.NullMarked;
