package dev.phalanx.plan;

import java.util.OptionalInt;

/**
 * What became of one hint.
 *
 * @param text as it was written
 * @param remark why it was not used, or how it was understood if not as written; else empty
 * @param queryBlock such as {@code SEL$1}; empty for a hint on the whole statement
 * @param alias such as {@code T@SEL$1}; empty if it names no table
 * @param node the id of the plan node that it concerns
 */
public record HintOutcome(
    String text, Status status, String remark, String queryBlock, String alias, OptionalInt node) {
  /** Oracle's report marks the last three U, N and E. */
  public enum Status {
    USED,
    UNUSED,
    UNRESOLVED,
    SYNTAX_ERROR
  }
}
