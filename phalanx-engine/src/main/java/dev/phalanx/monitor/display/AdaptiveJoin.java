package dev.phalanx.monitor.display;

import dev.phalanx.px.report.Adaptation;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * The lines of a join that is nested loops if its collector finds few rows, and else a hash join.
 * They are laid out as in Oracle, and a dash marks those that only one of the two needs.
 *
 * <pre>
 * - HASH JOIN
 * -   NESTED LOOPS
 *       STATISTICS COLLECTOR
 * -     the inner table, through its index
 * -   the inner table, by itself
 * </pre>
 *
 * @param collector the id of its node
 */
public record AdaptiveJoin(int hashLine, int loopsLine, int collector, long rowLimit) {
  /** Empty if the plan has not got as far as deciding. */
  Optional<Adaptation.Resolved> decision(Optional<Actuals> actuals) {
    for (Adaptation adaptation : actuals.map(Actuals::adaptations).orElse(List.of())) {
      if (adaptation instanceof Adaptation.Resolved resolved && resolved.node() == collector) {
        return Optional.of(resolved);
      }
    }
    return Optional.empty();
  }

  /** Adds the lines that did not run or, before a decision, that are not expected to. */
  void addInactive(List<PlanLine> lines, Optional<Actuals> actuals, BitSet inactive) {
    int innerLine = end(lines, loopsLine + 1);
    int probeLine = end(lines, loopsLine);
    if (decision(actuals).map(Adaptation.Resolved::isSmall).orElse(true)) {
      inactive.set(hashLine, loopsLine);
      inactive.set(probeLine, end(lines, hashLine));
    } else {
      inactive.set(loopsLine);
      inactive.set(innerLine, probeLine);
    }
  }

  String rule() {
    return "this is an adaptive plan: the nested loops of line %s give way to the hash join of line %s if line %s collects %s rows or more"
        .formatted(loopsLine, hashLine, loopsLine + 1, rowLimit);
  }

  String outcome(Adaptation.Resolved resolved) {
    return resolved.isSmall()
        ? "line %s resolved to NESTED LOOPS: the driving side had %s rows, below the limit of %s"
            .formatted(loopsLine, resolved.rows(), rowLimit)
        : "line %s resolved to HASH JOIN: the driving side had %s rows, not below the limit of %s"
            .formatted(hashLine, resolved.rows(), rowLimit);
  }

  /** The id of the first line after those below this one. */
  private static int end(List<PlanLine> lines, int line) {
    int next = line + 1;
    while (next < lines.size() && lines.get(next).depth() > lines.get(line).depth()) {
      next++;
    }
    return next;
  }
}
