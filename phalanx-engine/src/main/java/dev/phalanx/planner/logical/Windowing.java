package dev.phalanx.planner.logical;

import dev.phalanx.plan.window.WindowCall;
import dev.phalanx.plan.window.WindowFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/**
 * Analytic functions that need the rows in one order. Their operands are constants or attributes of
 * those rows, never subqueries or outer references.
 *
 * @param results the attribute that holds each call's result
 * @param rankLimit rows whose first result, a ranking, is higher are not needed; {@code
 *     Long.MAX_VALUE} if all are
 */
public record Windowing(
    List<Relation.Ordering> keys,
    List<WindowCall<Scalar>> calls,
    List<Attribute> results,
    long rankLimit) {
  public Windowing(
      List<Relation.Ordering> keys, List<WindowCall<Scalar>> calls, List<Attribute> results) {
    this(keys, calls, results, Long.MAX_VALUE);
  }

  public List<Attribute> keyAttributes() {
    return keys.stream().map(Relation.Ordering::attribute).toList();
  }

  /** No call sees a row that differs in these from the row that it is computed for. */
  public List<Attribute> partition() {
    return keyAttributes()
        .subList(0, calls.stream().mapToInt(WindowCall::partitionKeys).min().orElse(0));
  }

  public List<Scalar> scalars() {
    return calls.stream().flatMap(call -> call.operands().stream()).toList();
  }

  public Windowing mapScalars(UnaryOperator<Scalar> function) {
    return new Windowing(
        keys, calls.stream().map(call -> call.map(function)).toList(), results, rankLimit);
  }

  /** The same functions, computed apart for each value of these attributes. */
  public Windowing within(List<Attribute> attributes) {
    List<Relation.Ordering> longer = new ArrayList<>();
    attributes.forEach(attribute -> longer.add(new Relation.Ordering(attribute, false, false)));
    longer.addAll(keys);
    return new Windowing(
        longer,
        calls.stream().map(call -> call.behind(attributes.size())).toList(),
        results,
        rankLimit);
  }

  /** Only the calls with these results, and the keys that they use. */
  public Windowing keeping(Set<Attribute> needed) {
    List<Attribute> kept = results.stream().filter(needed::contains).toList();
    List<WindowCall<Scalar>> keptCalls =
        kept.stream().map(result -> calls.get(results.indexOf(result))).toList();
    int usedKeys = keptCalls.stream().mapToInt(WindowCall::peerKeys).max().orElse(0);
    return new Windowing(keys.subList(0, usedKeys), keptCalls, kept, rankLimit);
  }

  /**
   * The same, knowing the highest value of each result that is needed. That limits the rows only if
   * all calls rank them alike, since those never look at later rows.
   */
  public Windowing limitedBy(ToLongFunction<Attribute> highest) {
    WindowCall<Scalar> first = calls.getFirst();
    boolean ranksAlike =
        calls.stream()
            .allMatch(call ->
                call.function() instanceof WindowFunction.Ranking
                    && call.partitionKeys() == first.partitionKeys()
                    && call.peerKeys() == first.peerKeys());
    long limit = results.stream().mapToLong(highest).min().orElseThrow();
    return ranksAlike ? new Windowing(keys, calls, results, limit) : this;
  }

  /** Whether the limit may be on the number of different keys, rather than on that of rows. */
  public boolean ranksDensely() {
    return calls.stream().anyMatch(call -> call.function() == WindowFunction.Ranking.DENSE_RANK);
  }
}
