package dev.phalanx.monitor.activity;

import jdk.jfr.FlightRecorder;

/** Keeps the many classes behind a {@link StatementEvent} unloaded until a recording is made. */
final class FlightRecording {
  private static final boolean HAS_MODULE = ModuleLayer.boot().findModule("jdk.jfr").isPresent();

  private FlightRecording() {}

  static boolean isPossible() {
    return HAS_MODULE && FlightRecorder.isInitialized();
  }
}
