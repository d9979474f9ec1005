package dev.phalanx.planner.hint;

import dev.phalanx.plan.Queuing;
import dev.phalanx.runtime.Degree;
import java.util.List;
import java.util.Optional;

/** A question that hints can answer, with a value of type T. Topics are told apart by identity. */
public final class Topic<T> {
  /** What two hints must share to contradict each other. */
  public enum Scope {
    STATEMENT,
    TARGET,
    /** Nothing: several answers can hold at once. */
    NONE
  }

  private static final String NOT_INNER =
      "%s is not the inner table of any join: it comes first in its join order, or is not joined";
  private static final String NOT_READ = "the plan has no need to read %s";

  public static final Topic<String> RULE_SET = new Topic<>(Scope.STATEMENT, "it has no effect");
  public static final Topic<Queuing> QUEUING = new Topic<>(Scope.STATEMENT, "it has no effect");
  public static final Topic<Boolean> REWRITES = new Topic<>(Scope.STATEMENT, "it has no effect");
  public static final Topic<JoinOrder> ORDER =
      new Topic<>(Scope.NONE, "the plan has no join of these tables to order");
  public static final Topic<HintedJoinMethod> METHOD = new Topic<>(Scope.TARGET, NOT_INNER);
  public static final Topic<HintedJoinMethod> AVOIDED_METHOD = new Topic<>(Scope.NONE, NOT_INNER);
  public static final Topic<Boolean> SWAP = new Topic<>(Scope.TARGET, NOT_INNER);
  public static final Topic<Movement> MOVEMENT = new Topic<>(Scope.TARGET, NOT_INNER);
  public static final Topic<Boolean> JOIN_FILTER = new Topic<>(Scope.TARGET, NOT_INNER);
  public static final Topic<Boolean> REPLICATE = new Topic<>(Scope.TARGET, NOT_INNER);
  public static final Topic<Boolean> SKEW = new Topic<>(Scope.TARGET, NOT_INNER);
  public static final Topic<Boolean> PUSHDOWN = new Topic<>(Scope.TARGET, "%s has no grouping");
  public static final Topic<Boolean> PLACE_GROUPING =
      new Topic<>(Scope.STATEMENT, "no grouping can be begun before a join");
  public static final Topic<Boolean> SHARE_TOTALS =
      new Topic<>(Scope.STATEMENT, "no two totals can be computed together");
  public static final Topic<Boolean> EXPAND_ALTERNATIVES =
      new Topic<>(Scope.STATEMENT, "no join has only an OR of equalities for a key");
  public static final Topic<Boolean> PLACE_DISTINCT =
      new Topic<>(Scope.STATEMENT, "no stored WITH query can do without its duplicates");
  public static final Topic<Double> CARDINALITY = new Topic<>(Scope.TARGET, NOT_READ);
  public static final Topic<Boolean> FULL_SCAN = new Topic<>(Scope.TARGET, NOT_READ);
  public static final Topic<IndexHint<IndexHint.Use>> INDEX = new Topic<>(Scope.NONE, NOT_READ);
  public static final Topic<IndexHint<Degree>> INDEX_DEGREE = new Topic<>(Scope.NONE, NOT_READ);
  public static final Topic<Boolean> ADAPTIVE = new Topic<>(Scope.TARGET, NOT_READ);
  public static final Topic<Boolean> NO_MERGE = new Topic<>(Scope.TARGET, NOT_READ);

  public static final Topic<Boolean> MATERIALIZE =
      new Topic<>(
          Scope.TARGET,
          "%s is not the first block of a WITH query, or does not hold the hint itself");
  public static final Topic<Boolean> APPEND =
      new Topic<>(Scope.STATEMENT, "the statement is not an INSERT");
  public static final Topic<Boolean> PARALLEL_DML =
      new Topic<>(Scope.STATEMENT, "the statement is not an INSERT, UPDATE, DELETE or MERGE");
  public static final Topic<Boolean> SPREAD_LOAD = new Topic<>(Scope.TARGET, "%s is not loaded");

  /** Those that steer a join by naming one of its tables or views. */
  public static final List<Topic<?>> ON_JOINED_TABLES =
      List.of(
          NO_MERGE,
          CARDINALITY,
          METHOD,
          AVOIDED_METHOD,
          SWAP,
          MOVEMENT,
          JOIN_FILTER,
          REPLICATE,
          SKEW);

  private final Scope scope;
  private final String whyUnclaimed;

  /** The reason is given if no part of the plan looks at a hint. It has %s for the target. */
  public Topic(Scope scope, String whyUnclaimed) {
    this.scope = scope;
    this.whyUnclaimed = whyUnclaimed;
  }

  @SuppressWarnings("unchecked") // A request is only ever made with a value of its topic's type.
  Optional<Request<T>> select(Request<?> request) {
    return request.topic() == this ? Optional.of((Request<T>) request) : Optional.empty();
  }

  public Scope scope() {
    return scope;
  }

  String whyUnclaimed(Alias alias) {
    return whyUnclaimed.replace("%s", alias.toString());
  }
}
