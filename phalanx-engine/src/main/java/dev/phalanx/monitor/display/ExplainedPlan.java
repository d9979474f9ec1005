package dev.phalanx.monitor.display;

import dev.phalanx.plan.Plan;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.zip.CRC32;

/** All that the display shows of a plan. It refers to no table, so it may outlive them. */
public record ExplainedPlan(List<PlanLine> lines, List<String> notes) {
  public static ExplainedPlan of(Plan plan) {
    return new ExplainedPlan(PlanLayout.linesOf(plan), plan.rationale().notes());
  }

  /** Equal for plans of one shape over the same tables, whatever their literals and estimates. */
  public long hashValue() {
    CRC32 hash = new CRC32();
    for (PlanLine line : lines) {
      String shape = line.depth() + " " + line.operation() + " " + line.name() + "\n";
      hash.update(shape.getBytes(StandardCharsets.UTF_8));
    }
    return hash.getValue();
  }

  boolean isParallel() {
    return lines.stream().anyMatch(line -> !line.placement().equals(PlanLine.Placement.SERIAL));
  }
}
