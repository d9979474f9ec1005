package dev.phalanx.planner.access;

import dev.phalanx.planner.logical.Relation;

/** The seconds that reaching rows through an index takes on one server. */
public final class AccessCosts {
  private static final double NANOSECOND = 1e-9;
  private static final double RUN_RULED_OUT = 30 * NANOSECOND;
  private static final double RUN_SEARCHED = 1000 * NANOSECOND;
  private static final double ENTRY = 30 * NANOSECOND;
  private static final double ROW = 100 * NANOSECOND;
  private static final double VALUE = 50 * NANOSECOND;

  private AccessCosts() {}

  /** Finding so many entries. For a whole key, the runs' filters rule out those that lack it. */
  public static double search(SearchKeys keys, double rows) {
    double visits = (double) keys.rangeCount() * keys.index().runCount();
    double searched = keys.isExact() ? Math.min(visits, rows) : visits;
    return visits * RUN_RULED_OUT + searched * RUN_SEARCHED + entries(rows);
  }

  public static double entries(double rows) {
    return rows * ENTRY;
  }

  /** Reading rows that lie far apart. */
  public static double fetch(double rows, int columns) {
    return rows * (ROW + columns * VALUE);
  }

  static double of(Access access, Relation.Scan scan) {
    return switch (access) {
      case Access.Full _ -> throw new IllegalArgumentException("a full scan has a cost of its own");
      case Access.FastFull _ -> entries((double) scan.source().estimatedRows());
      case Access.ByAddress byAddress -> fetch(byAddress.addresses().size(), scan.columns().size());
      case Access.Search(SearchKeys keys, double rows, _) ->
          search(keys, rows) + rows * perRow(keys, scan) - entries(rows);
    };
  }

  /** What each further row adds to a search. */
  static double perRow(SearchKeys keys, Relation.Scan scan) {
    return entries(1)
        + (SearchKeys.covers(keys.index(), scan.columns()) ? 0 : fetch(1, scan.columns().size()));
  }
}
