package dev.phalanx.runtime;

/** A degree of parallelism as a table, a session or a hint states it. */
public sealed interface Degree {
  Degree SERIAL = new Exactly(1);
  Degree DEFAULT = new EveryCore();

  default int resolve(Settings settings) {
    return switch (this) {
      case Exactly(int servers) -> Math.min(servers, Parameters.MAX_DEGREE);
      case EveryCore _ -> settings.defaultDegree();
    };
  }

  /** PARALLEL n, or NOPARALLEL as 1. */
  record Exactly(int servers) implements Degree {}

  /** PARALLEL with no number. */
  record EveryCore() implements Degree {}
}
