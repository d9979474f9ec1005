package dev.phalanx.px.pool;

import dev.phalanx.runtime.Counter;

/** The messages, each a slice of a batch, that one process has sent and received in a statement. */
public record Traffic(Counter sent, Counter received) {
  public Traffic() {
    this(new Counter(), new Counter());
  }
}
