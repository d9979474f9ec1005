package dev.phalanx.operator;

import dev.phalanx.data.Batch;

/** Takes the rows of one operator on one server. */
public interface Sink {
  /**
   * Handles a batch that is not empty, and is valid only during the call.
   *
   * @return false if no more rows are wanted, from this server or any other. More may still come
   */
  boolean push(Batch batch);
}
