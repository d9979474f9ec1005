package dev.phalanx.planner.hint;

import java.util.OptionalInt;

/** What a hint asks for one target. {@code USE_HASH(a b)} makes two requests, most hints one. */
public final class Request<T> implements Hinted<T> {
  private enum State {
    UNCLAIMED,
    OFFERED,
    UNUSED,
    USED_IF_PARALLEL,
    USED,
    OVERRULED
  }

  private final WrittenHint hint;
  private final Topic<T> topic;
  private final Target target;
  private final T value;
  private State state = State.UNCLAIMED;
  private String reason = "";
  private OptionalInt node = OptionalInt.empty();

  Request(WrittenHint hint, Topic<T> topic, Target target, T value) {
    this.hint = hint;
    this.topic = topic;
    this.target = target;
    this.value = value;
  }

  public WrittenHint hint() {
    return hint;
  }

  public Topic<T> topic() {
    return topic;
  }

  public Target target() {
    return target;
  }

  @Override
  public T value() {
    return value;
  }

  @Override
  public void markUsed() {
    advance(State.USED, "");
  }

  @Override
  public void markUsed(int node) {
    markUsed();
    locate(node);
  }

  public void markUsedIfParallel() {
    advance(State.USED_IF_PARALLEL, "");
  }

  /** Has no effect on a request that another copy of its target obeys. */
  @Override
  public void markUnused(String reason) {
    advance(State.UNUSED, reason);
  }

  /** Marks it unused, whatever else is said of it. */
  public void overrule(String reason) {
    advance(State.OVERRULED, reason);
  }

  public boolean isOverruled() {
    return state == State.OVERRULED;
  }

  /** Says which plan node it concerns, whether or not that obeys it. */
  public void locate(int node) {
    if (this.node.isEmpty()) {
      this.node = OptionalInt.of(node);
    }
  }

  /** Hands the request to the stage that is to act on it, with its value in that stage's terms. */
  public <U> Hinted<U> offer(U translated) {
    advance(State.OFFERED, "");
    return new Offer<>(this, translated);
  }

  boolean isUsed(int degree) {
    return state == State.USED || (state == State.USED_IF_PARALLEL && degree > 1);
  }

  boolean isUnclaimed() {
    return state == State.UNCLAIMED;
  }

  String whyUnused(int degree) {
    return switch (state) {
      case UNCLAIMED -> topic.whyUnclaimed(target.alias());
      case OFFERED, USED_IF_PARALLEL ->
          degree > 1 ? "the plan leaves no such choice" : "the statement runs serially";
      case UNUSED, USED, OVERRULED -> reason;
    };
  }

  OptionalInt node() {
    return node;
  }

  private void advance(State next, String why) {
    if (next.compareTo(state) > 0) {
      state = next;
      reason = why;
    }
  }

  private record Offer<U>(Request<?> request, U value) implements Hinted<U> {
    @Override
    public void markUsed() {
      request.markUsed();
    }

    @Override
    public void markUsed(int node) {
      request.markUsed(node);
    }

    @Override
    public void markUnused(String reason) {
      request.markUnused(reason);
    }
  }
}
