/** The threads that parallel servers and coordinators run on. */
@NullMarked
package dev.phalanx.px.pool;

import org.jspecify.annotations.NullMarked;
