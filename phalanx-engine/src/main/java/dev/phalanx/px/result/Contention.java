package dev.phalanx.px.result;

/** Other statements' need of what a stalled statement holds. */
public interface Contention {
  /** Whether others now want its servers or its memory. Takes no lock. */
  boolean exists();

  /** Says that it will stay stalled until its client fetches, so that nobody should wait for it. */
  void stepAside();

  void resume();
}
