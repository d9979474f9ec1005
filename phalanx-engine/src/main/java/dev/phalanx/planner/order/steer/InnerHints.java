package dev.phalanx.planner.order.steer;

import dev.phalanx.planner.hint.HintedJoinMethod;
import dev.phalanx.planner.hint.Movement;
import dev.phalanx.planner.hint.Request;
import dev.phalanx.planner.hint.StatementHints;
import dev.phalanx.planner.hint.Target;
import dev.phalanx.planner.hint.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What the hints ask of the join at which one input is the inner one. */
public record InnerHints(
    Optional<Request<HintedJoinMethod>> method,
    List<Request<HintedJoinMethod>> avoided,
    Optional<Request<Boolean>> swap,
    Optional<Request<Movement>> movement,
    Optional<Request<Boolean>> joinFilter,
    Optional<Request<Boolean>> replicate,
    Optional<Request<Boolean>> skew) {

  public static final InnerHints NONE = of(new StatementHints(), _ -> false);

  /** The hints whose targets pass the test. */
  public static InnerHints of(StatementHints hints, Predicate<Target> names) {
    return new InnerHints(
        first(hints, Topic.METHOD, names),
        hints.on(Topic.AVOIDED_METHOD).stream().filter(each -> names.test(each.target())).toList(),
        first(hints, Topic.SWAP, names),
        first(hints, Topic.MOVEMENT, names),
        first(hints, Topic.JOIN_FILTER, names),
        first(hints, Topic.REPLICATE, names),
        first(hints, Topic.SKEW, names));
  }

  /** Whether the hints are a reason to make the input an inner one. */
  public boolean steers() {
    return method.isPresent() || !avoided.isEmpty() || swap.isPresent() || movement.isPresent();
  }

  /** Whether, short of naming nested loops, they rule them out or concern what those lack. */
  public boolean meanAnotherMethodThanLoops() {
    return avoids(HintedJoinMethod.NL)
        || Stream.of(method, movement, joinFilter, replicate, skew).anyMatch(Optional::isPresent);
  }

  public boolean avoids(HintedJoinMethod candidate) {
    return !avoided.isEmpty() && avoided.stream().anyMatch(request -> request.value() == candidate);
  }

  /**
   * Adds the hints that mean the same whichever input they name, from a table that comes first and
   * so is no join's inner. An outline's name for such a table stands for a later join's input.
   */
  public InnerHints withThoseOf(InnerHints first) {
    return new InnerHints(
        method,
        avoided,
        swap,
        movement,
        either(joinFilter, first.joinFilter),
        either(replicate, first.replicate),
        either(skew, first.skew));
  }

  /** Every one of the requests. */
  public List<Request<?>> all() {
    List<Request<?>> all = new ArrayList<>(avoided);
    Stream.of(method, swap, movement, joinFilter, replicate, skew)
        .forEach(each -> each.ifPresent(all::add));
    return all;
  }

  private static Optional<Request<Boolean>> either(
      Optional<Request<Boolean>> own, Optional<Request<Boolean>> other) {
    return own.or(() -> other.filter(request -> !request.target().qualified()));
  }

  private static <T> Optional<Request<T>> first(
      StatementHints hints, Topic<T> topic, Predicate<Target> names) {
    return hints.on(topic).stream().filter(request -> names.test(request.target())).findFirst();
  }
}
