package dev.phalanx.operator;

import dev.phalanx.runtime.Counter;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One worker's counters for each plan node. Its time is charged to one node at any moment, and
 * moves to another at every call between operators. Only the worker writes; anyone may read.
 */
public final class LineClock {
  private final Map<Integer, Line> lines = new ConcurrentHashMap<>();
  private final Line outside = new Line();
  private Line current = outside;
  private long since;

  /** The counters of one node. */
  public static final class Line {
    private final Counter starts = new Counter();
    private final Counter rows = new Counter();
    private final Counter nanos = new Counter();

    public void countStart() {
      starts.add(1);
    }

    public void countRows(long count) {
      rows.add(count);
    }

    public long starts() {
      return starts.get();
    }

    public long rows() {
      return rows.get();
    }

    public long nanos() {
      return nanos.get();
    }
  }

  /** The nodes that the worker has reached so far, by id. */
  public Map<Integer, Line> lines() {
    return Collections.unmodifiableMap(lines);
  }

  Line line(int node) {
    return lines.computeIfAbsent(node, _ -> new Line());
  }

  /** Stands for whatever is above the plan. */
  Line outside() {
    return outside;
  }

  /** Returns the line that was being charged. */
  Line switchTo(Line next) {
    long now = System.nanoTime();
    Line previous = current;
    previous.nanos.add(now - since);
    current = next;
    since = now;
    return previous;
  }
}
