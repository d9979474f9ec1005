package dev.phalanx.runtime.activity;

/** A text that an application attaches to its session, to be recognised in the views. */
public enum SessionLabel {
  MODULE,
  ACTION,
  CLIENT_INFO,
  CLIENT_IDENTIFIER;

  /** In characters. A longer text is cut. */
  public static final int MAX_LENGTH = 64;
}
