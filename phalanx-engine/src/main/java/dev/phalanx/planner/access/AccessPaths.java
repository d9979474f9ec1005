package dev.phalanx.planner.access;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Span;
import dev.phalanx.planner.estimate.Estimator;
import dev.phalanx.planner.estimate.JoinCondition;
import dev.phalanx.planner.estimate.Profile;
import dev.phalanx.planner.estimate.Selectivity;
import dev.phalanx.planner.hint.IndexHint;
import dev.phalanx.planner.hint.Outline;
import dev.phalanx.planner.hint.StatementHints;
import dev.phalanx.planner.hint.Target;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.order.steer.Readings;
import dev.phalanx.runtime.Degree;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.index.Index;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Chooses and remembers how each scan of one statement, told apart by identity, gets its rows. */
public final class AccessPaths {
  /** Listing granules and opening chunks, which tips a close decision toward the index. */
  private static final double SCAN_START_SECONDS = 5e-6;

  /** A hash join gains from more servers and from its join filter, so loops must win clearly. */
  private static final double LOOPS_MARGIN = 2;

  private final StatementContext context;
  private final StatementHints hints;
  private final Readings readings;
  private final Estimator estimator;
  private final IdentityHashMap<Relation.Scan, Choice> choices = new IdentityHashMap<>();
  private final IdentityHashMap<Relation.Scan, InnerLookup> lookups = new IdentityHashMap<>();

  private record Choice(AccessHints hints, Access access, double seconds) {}

  public AccessPaths(PlanningContext planning, Readings readings, Estimator estimator) {
    context = planning.statement();
    hints = planning.hints();
    this.readings = readings;
    this.estimator = estimator;
  }

  static List<Index> indexesOf(Relation.Scan scan) {
    return scan.source() instanceof Table table ? table.keys().indexes() : List.of();
  }

  /**
   * Takes the cheapest way that the hints allow, and returns its seconds. What the indexes know of
   * the conjuncts also corrects the estimate of the filtered rows.
   */
  public double choose(
      Relation filtered, Relation.Scan scan, List<Scalar> conjuncts, double fullSeconds) {
    AccessHints wishes = AccessHints.on(scan, hints, target -> readings.touches(scan, target));
    boolean isHinted = wishes.wantAnyOf(indexesOf(scan));
    Choice best = new Choice(wishes, new Access.Full(), fullSeconds);
    double least =
        isHinted && !wishes.want(new Access.Full())
            ? Double.POSITIVE_INFINITY
            : fullSeconds + SCAN_START_SECONDS;
    for (Access access : candidates(scan, conjuncts, isHinted ? Double.POSITIVE_INFINITY : least)) {
      if (access instanceof Access.Search search
          && search.rows() < estimator.profile(filtered).rows()) {
        estimator.assume(filtered, search.rows());
      }
      double seconds = AccessCosts.of(access, scan);
      if (seconds < least && allow(wishes, isHinted, access)) {
        best = new Choice(wishes, access, seconds);
        least = seconds;
      }
    }
    choices.put(scan, best);
    return best.seconds();
  }

  /**
   * The cheapest way to look up a join's inner rows, if the hints allow any.
   *
   * @param equalities with the outer value on the left
   * @param isDemanded whether a hint asks for nested loops
   */
  public Optional<InnerLookup> lookUp(
      TableRead inner, List<JoinCondition.Key> equalities, boolean isDemanded) {
    Relation.Scan scan = inner.scan();
    Choice alone = choice(scan);
    AccessHints wishes = alone.hints();
    List<Index> indexes = indexesOf(scan);
    List<Index> named =
        indexes.stream().filter(index -> wishes.say(IndexHint.Use.LOOPS, index)).toList();
    boolean isHinted = wishes.wantAnyOf(indexes);
    List<JoinCondition.Key> inScan =
        equalities.stream()
            .map(key ->
                new JoinCondition.Key(key.left(), inner.inScan(key.right()), key.nullsMatch()))
            .toList();
    return (named.isEmpty() ? indexes : named)
        .stream()
            .flatMap(index ->
                SearchKeys.perOuterRow(
                    index, new ColumnConditions(scan, inner.conjuncts(), context), inScan)
                    .stream())
            .map(keys -> new Access.Search(keys, rowsPerKey(keys, scan), Long.MAX_VALUE))
            .filter(search -> !named.isEmpty() || allow(wishes, isHinted, search))
            .map(search -> {
              double seconds = AccessCosts.of(search, scan);
              long limit =
                  isDemanded && wishes.adaptive().isEmpty()
                      ? Long.MAX_VALUE
                      : 1 + (long) (alone.seconds() / seconds / LOOPS_MARGIN);
              return new InnerLookup(inner, search, seconds, alone.seconds(), limit);
            })
            .min(Comparator.comparingDouble(InnerLookup::secondsPerRow));
  }

  /** Notes that a join of the plan uses it. */
  public void adopt(InnerLookup lookup) {
    lookups.put(lookup.read().scan(), lookup);
  }

  /** How the scan gets its rows when no nested loops drive it. */
  public Access of(Relation.Scan scan) {
    return choice(scan).access();
  }

  /** Whether it reads a few rows that it knows beforehand, which is no work for servers. */
  public boolean isPointLookup(Relation.Scan scan) {
    return !lookups.containsKey(scan) && of(scan).maximumRows() <= Batch.MAX_ROWS;
  }

  /** From a hint on the index that it reads, or else on its table. */
  public Optional<Degree> hintedDegree(Relation.Scan scan) {
    return planned(scan).usedIndex().flatMap(choice(scan).hints()::degreeOf).or(scan::hintedDegree);
  }

  /** That of the index that it reads, or else of its table. */
  public Degree declaredDegree(Relation.Scan scan, Table table) {
    return planned(scan)
        .usedIndex()
        .map(index -> index.definition().degree())
        .orElse(table.degree());
  }

  /** Marks the hints on the scan, which has become the plan node with that id. */
  public void report(Relation.Scan scan, Access access, boolean inLoops, int node) {
    choice(scan).hints().report(access, inLoops, node);
  }

  /** Adds the hints that give the scan's way again. Access by ROWID needs none. */
  public void outline(Relation.Scan scan, Outline outline) {
    Target table = readings.nameOf(scan);
    InnerLookup lookup = lookups.get(scan);
    if (lookup != null) {
      outline.add("USE_NL_WITH_INDEX", table, quoted(lookup.search().keys().index()));
      if (!lookup.isAdaptive()) {
        return;
      }
      outline.add("ADAPTIVE_PLAN", table);
    }
    switch (of(scan)) {
      case Access.Full _ -> outline.add("FULL", table);
      case Access.FastFull(Index index) -> outline.add("INDEX_FFS", table, quoted(index));
      case Access.Search search -> outline.add("INDEX", table, quoted(search.keys().index()));
      case Access.ByAddress _ -> {}
    }
  }

  /** The seconds are those of a full scan that a search with parameters must go on beating. */
  private List<Access> candidates(Relation.Scan scan, List<Scalar> conjuncts, double rivalSeconds) {
    List<Access> candidates = new ArrayList<>();
    ColumnConditions conditions = new ColumnConditions(scan, conjuncts, context);
    if (scan.columns().contains(Table.ROW_ADDRESS)) {
      conditions
          .among(Table.ROW_ADDRESS)
          .ifPresent(among ->
              candidates.add(new Access.ByAddress(among.values(), List.of(among.conjunct()))));
    }
    for (Index index : indexesOf(scan)) {
      SearchKeys keys = SearchKeys.of(index, conditions);
      long maxRows =
          keys.hasParameter() && !keys.isUnique()
              ? (long) (2 * rivalSeconds / AccessCosts.perRow(keys, scan))
              : Long.MAX_VALUE;
      candidates.add(new Access.Search(keys, rows(keys, scan), maxRows));
      if (SearchKeys.covers(index, scan.columns())) {
        candidates.add(new Access.FastFull(index));
      }
    }
    return candidates;
  }

  /** Unasked, an index is read only where a condition narrows it. */
  private static boolean allow(AccessHints wishes, boolean isHinted, Access access) {
    if (isHinted) {
      return wishes.want(access);
    }
    return !access.conjuncts().isEmpty()
        && access.usedIndex().filter(index -> wishes.say(IndexHint.Use.NEVER, index)).isEmpty();
  }

  /**
   * Statistics take values to be spread evenly, and the index's directory knows where they are not.
   */
  private double rows(SearchKeys keys, Relation.Scan scan) {
    Profile table = estimator.profile(scan);
    double expected = table.rows() * Selectivity.of(table, keys.conjuncts());
    if (keys.isUnique()) {
      return Math.min(table.rows(), (double) keys.rangeCount());
    }
    if (keys.conjuncts().isEmpty() || keys.hasParameter()) {
      return Math.max(1, expected);
    }
    Span count = keys.count(context);
    return Math.max(1, Math.clamp(expected, (double) count.min(), (double) count.max()));
  }

  private double rowsPerKey(SearchKeys keys, Relation.Scan scan) {
    Profile table = estimator.profile(scan);
    List<Attribute> columns =
        keys.prefixColumns().stream()
            .map(column -> scan.output().get(scan.columns().indexOf(column)))
            .toList();
    return keys.isUnique() ? 1 : Math.max(1, table.rows() / Math.max(1, table.groups(columns)));
  }

  private Access planned(Relation.Scan scan) {
    InnerLookup lookup = lookups.get(scan);
    return lookup == null ? of(scan) : lookup.search();
  }

  private Choice choice(Relation.Scan scan) {
    return Objects.requireNonNull(choices.get(scan));
  }

  private static String quoted(Index index) {
    return '"' + index.name() + '"';
  }
}
