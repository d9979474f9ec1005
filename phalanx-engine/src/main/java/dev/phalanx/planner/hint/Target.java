package dev.phalanx.planner.hint;

/**
 * What a hint names.
 *
 * @param copy which reading of the table, from 1, where a plan has several; or {@link #EVERY_COPY}
 * @param qualified whether the name came with its block, as all names in outlines do
 */
public record Target(Alias alias, int copy, boolean qualified) {
  public static final int EVERY_COPY = 0;

  public static Target of(Alias alias) {
    return new Target(alias, EVERY_COPY, false);
  }
}
