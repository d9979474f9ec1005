package dev.phalanx.storage;

import dev.phalanx.data.Batch;

/**
 * Takes one server's share of a statement's changes. Nothing becomes visible here: the coordinator
 * applies all shares together once every server has finished.
 */
public interface RowWriter extends AutoCloseable {
  /** The batch is valid only during the call. */
  void write(Batch batch);

  /** Hands everything written to the target. */
  void finish();

  /** Frees buffers, and discards what was not finished. Safe to call twice. */
  @Override
  void close();
}
