package dev.phalanx.px.path;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The servers' part of a critical path. Barriers and the ends of table queues' streams cut their
 * work into phases, and each phase lasts as long as its busiest server uses the processor. Sums are
 * kept by plan node, so a recursion of any depth needs no more room.
 *
 * <p>A server holds the monitor for one addition at the end of each phase, and never waits in it.
 */
public final class CriticalPath {
  private final Map<Integer, PathPart> phases = new TreeMap<>();
  private final Map<Integer, PathPart> actions = new TreeMap<>();

  /** One phase, to which each server adds its time as it leaves. */
  public final class Phase {
    private long longest;

    private Phase() {}

    public void add(int node, long cpuNanos) {
      synchronized (CriticalPath.this) {
        long beyond = Math.max(0, cpuNanos - longest);
        longest += beyond;
        phases.merge(
            node, new PathPart(node, PathPart.Kind.PHASE, cpuNanos, beyond), PathPart::plus);
      }
    }
  }

  public Phase newPhase() {
    return new Phase();
  }

  public synchronized void addBarrierAction(int node, long cpuNanos) {
    actions.merge(
        node, new PathPart(node, PathPart.Kind.BARRIER_ACTION, cpuNanos, cpuNanos), PathPart::plus);
  }

  /** Those so far. */
  public synchronized List<PathPart> parts() {
    List<PathPart> parts = new ArrayList<>(phases.values());
    parts.addAll(actions.values());
    return parts;
  }
}
