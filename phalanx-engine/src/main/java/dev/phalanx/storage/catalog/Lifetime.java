package dev.phalanx.storage.catalog;

/** How long a table and its rows last. The names are part of the file format. */
public enum Lifetime {
  PERMANENT,
  /** All sessions know the table. Each has its own rows, until its transaction ends. */
  TRANSACTION_ROWS,
  /** Likewise, until the session ends. */
  SESSION_ROWS,
  /** Only one session knows the table, until its transaction ends. */
  TRANSACTION_TABLE,
  /** Likewise, until the session ends. */
  SESSION_TABLE;

  public boolean isTemporary() {
    return this != PERMANENT;
  }

  public boolean isPrivate() {
    return this == TRANSACTION_TABLE || this == SESSION_TABLE;
  }

  public boolean lastsForSession() {
    return this == SESSION_ROWS || this == SESSION_TABLE;
  }
}
