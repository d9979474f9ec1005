package dev.phalanx.planner.access;

import dev.phalanx.codegen.Projection;
import dev.phalanx.data.Span;
import dev.phalanx.plan.AccessPath;
import dev.phalanx.plan.Estimate;
import dev.phalanx.plan.Header;
import dev.phalanx.planner.estimate.JoinCondition;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.represent.ScalarLowering;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.index.Index;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The keys of an index that some conjuncts allow: values of its leading columns, then a range. */
public final class SearchKeys {
  /** Lists on several columns multiply. Past this, the later ones are left to a filter. */
  private static final long MOST_RANGES = 10_000;

  private final Index index;
  private final List<List<Scalar>> prefix = new ArrayList<>();
  private final List<Scalar> conjuncts = new ArrayList<>();
  private Optional<ColumnConditions.End> low = Optional.empty();
  private Optional<ColumnConditions.End> high = Optional.empty();

  private SearchKeys(Index index) {
    this.index = index;
  }

  /** With no use for any conjunct, it takes in the whole index. */
  static SearchKeys of(Index index, ColumnConditions conditions) {
    SearchKeys search = new SearchKeys(index);
    for (int column : index.columns()) {
      Optional<ColumnConditions.Among> among =
          conditions
              .among(column)
              .filter(list ->
                  search.rangeCount() == 1
                      || search.rangeCount() * list.values().size() <= MOST_RANGES);
      if (among.isEmpty()) {
        search.low = conditions.end(column, false);
        search.high = conditions.end(column, true);
        Stream.concat(search.low.stream(), search.high.stream())
            .map(ColumnConditions.End::conjunct)
            .distinct()
            .forEach(search.conjuncts::add);
        break;
      }
      search.add(among.get());
    }
    return search;
  }

  /**
   * One key for each outer row of a join; empty if the outer row has no part in it.
   *
   * @param equalities with the outer value on the left, and one of the scan's on the right
   */
  static Optional<SearchKeys> perOuterRow(
      Index index, ColumnConditions conditions, List<JoinCondition.Key> equalities) {
    SearchKeys search = new SearchKeys(index);
    boolean isCorrelated = false;
    for (int column : index.columns()) {
      Optional<ColumnConditions.Among> joined =
          equalities.stream()
              .filter(key -> !key.nullsMatch() && conditions.is(key.right(), column))
              .findFirst()
              .map(key -> new ColumnConditions.Among(key.comparison(), List.of(key.left())));
      Optional<ColumnConditions.Among> value =
          joined.or(() -> conditions.among(column).filter(list -> list.values().size() == 1));
      if (value.isEmpty()) {
        break;
      }
      isCorrelated |= joined.isPresent();
      search.add(value.get());
    }
    return isCorrelated ? Optional.of(search) : Optional.empty();
  }

  /** Whether the index has all the columns that the scan reads. */
  public static boolean covers(Index index, Collection<Integer> columns) {
    List<Integer> keys = index.columns();
    return columns.stream().allMatch(column -> column == Table.ROW_ID || keys.contains(column));
  }

  public Index index() {
    return index;
  }

  /** Those that it has a use for. The keys satisfy them, except that a LIKE is only narrowed. */
  public List<Scalar> conjuncts() {
    return Collections.unmodifiableList(conjuncts);
  }

  public AccessPath.Search lower(Header header, ScalarLowering lowering, long maxRows) {
    return new AccessPath.Search(
        header,
        index,
        prefix.stream().map(values -> values.stream().map(lowering::lower).toList()).toList(),
        low.map(end -> new AccessPath.Bound(lowering.lower(end.value()), end.isInclusive())),
        high.map(end -> new AccessPath.Bound(lowering.lower(end.value()), end.isInclusive())),
        maxRows);
  }

  /** The table's columns that have given values. */
  List<Integer> prefixColumns() {
    return index.columns().subList(0, prefix.size());
  }

  /** Whether every column of the index has given values. */
  boolean isExact() {
    return prefix.size() == index.columns().size();
  }

  boolean isUnique() {
    return isExact() && index.isUnique();
  }

  long rangeCount() {
    long count = 1;
    for (List<Scalar> values : prefix) {
      count *= values.size();
    }
    return count;
  }

  boolean hasParameter() {
    return conjuncts.stream().anyMatch(Scalars::hasParameter);
  }

  /** The least and the most entries that it can find. It must have no parameter. */
  Span count(StatementContext context) {
    Header none = new Header(0, List.of(), new Estimate(0, 0, 0), "", "");
    return index.count(
        lower(none, new ScalarLowering(List.of(), List.of()), Long.MAX_VALUE)
            .ranges(Projection.valuesIn(context)));
  }

  private void add(ColumnConditions.Among among) {
    prefix.add(among.values());
    conjuncts.add(among.conjunct());
  }
}
