package dev.phalanx.harness;

import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a comment such as {@code --= 1|a} says about the statement above it. See docs/testing.md.
 */
enum Directive {
  /** The next row of the result. */
  ROW("="),
  /** The statement fails, with a message that contains this text. */
  ERROR("!"),
  /** The next line of the displayed plan: the operation, indented, and the name. */
  PLAN_LINE("~"),
  HAS("has"),
  LACKS("lacks"),
  /** The names of the result's columns. */
  COLUMNS("columns"),
  /** The number of rows returned or changed. */
  COUNT("count"),
  /** Runs the statement in the session of this name. */
  ON("on"),
  /** Runs the statement in a session of this user, whose password must be {@code secret}. */
  AS("as"),
  /** First turns the session's autocommit off. */
  MANUAL("manual"),
  /** First closes every session, and so the database. */
  REOPEN("reopen"),
  /** First writes a file of this name in the directory that {@code ${files}} stands for. */
  FILE("file"),
  /** The next line of that file. */
  FILE_LINE("|"),
  /** Before the first statement: run the file once, with default settings. */
  UNFORCED("unforced"),
  /** Before the first statement: do not run the file with tiny batches. */
  LARGE("large");

  private final String spelling;

  Directive(String spelling) {
    this.spelling = spelling;
  }

  static Optional<Directive> spelled(String word) {
    return Stream.of(values()).filter(directive -> directive.spelling.equals(word)).findFirst();
  }

  boolean concernsWholeFile() {
    return this == UNFORCED || this == LARGE;
  }
}
