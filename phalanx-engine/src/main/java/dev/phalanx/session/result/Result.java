package dev.phalanx.session.result;

/** The outcome of a statement that succeeded, or of a query that has started. */
public sealed interface Result permits Cursor, Result.Count, Result.Done {
  /** The number of rows that an INSERT, a COPY, a DELETE or a CREATE TABLE AS SELECT wrote. */
  record Count(Action action, long rows) implements Result {}

  /** Any other statement. */
  record Done(Action action) implements Result {}
}
