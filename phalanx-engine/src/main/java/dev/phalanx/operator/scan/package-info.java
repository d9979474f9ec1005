/** Reading table sources: granules, filters and late decoding. */
@NullMarked
package dev.phalanx.operator.scan;

import org.jspecify.annotations.NullMarked;
