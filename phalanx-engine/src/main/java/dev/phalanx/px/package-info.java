/** Parallel execution: the coordinator, the pool of servers, and the table queues between them. */
@NullMarked
package dev.phalanx.px;

import org.jspecify.annotations.NullMarked;
