package dev.phalanx.planner.access;

/**
 * A way for nested loops to find the inner table's rows.
 *
 * @param secondsPerRow for each outer row
 * @param secondsSaved those of reading the table by itself, which the loops make needless
 * @param rowLimit the fewest outer rows for which a hash join takes over; {@code Long.MAX_VALUE} if
 *     a hint has asked for the loops
 */
public record InnerLookup(
    TableRead read,
    Access.Search search,
    double secondsPerRow,
    double secondsSaved,
    long rowLimit) {
  public boolean isAdaptive() {
    return rowLimit != Long.MAX_VALUE;
  }
}
