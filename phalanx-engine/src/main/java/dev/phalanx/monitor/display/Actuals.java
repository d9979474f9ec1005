package dev.phalanx.monitor.display;

import dev.phalanx.px.report.Adaptation;
import java.util.ArrayList;
import java.util.List;

/**
 * What running a plan took, over all processes.
 *
 * @param lines by their ids
 * @param adaptations of the last execution
 */
public record Actuals(List<Line> lines, List<Adaptation> adaptations) {
  /** The time is the line's own, without that of the lines below it. */
  public record Line(long starts, long rows, long nanos, long peakBytes, long peakTempBytes) {
    public static final Line NONE = new Line(0, 0, 0, 0, 0);

    public Line plus(Line other) {
      return new Line(
          starts + other.starts,
          rows + other.rows,
          nanos + other.nanos,
          Math.max(peakBytes, other.peakBytes),
          Math.max(peakTempBytes, other.peakTempBytes));
    }
  }

  /** The sums with a later execution of a plan of the same shape. */
  public Actuals plus(Actuals later) {
    List<Line> sums = new ArrayList<>(lines.size());
    for (int id = 0; id < lines.size(); id++) {
      sums.add(lines.get(id).plus(later.lines.get(id)));
    }
    return new Actuals(sums, later.adaptations);
  }
}
