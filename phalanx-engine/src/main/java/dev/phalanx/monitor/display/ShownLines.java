package dev.phalanx.monitor.display;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * The lines that one display of a plan has. Those of an alternative that was not taken are left
 * out, unless the format asks for them. The others keep their ids, as the views know them.
 */
record ShownLines(List<PlanLine> all, BitSet inactive, boolean showsInactive) {
  static ShownLines of(ExplainedPlan plan, Optional<Actuals> actuals, PlanFormat format) {
    BitSet inactive = new BitSet();
    plan.adaptiveJoins().forEach(join -> join.addInactive(plan.lines(), actuals, inactive));
    return new ShownLines(plan.lines(), inactive, format.shows(Detail.ADAPTIVE));
  }

  List<PlanLine> lines() {
    return all.stream().filter(this::isShown).toList();
  }

  boolean isInactive(PlanLine line) {
    return inactive.get(line.id());
  }

  /** The number of shown lines that it is below. */
  int depth(PlanLine line) {
    if (inactive.isEmpty()) {
      return line.depth();
    }
    int depth = 0;
    int level = line.depth();
    for (PlanLine above : all.subList(0, line.id()).reversed()) {
      if (above.depth() < level) {
        level = above.depth();
        depth += isShown(above) ? 1 : 0;
      }
    }
    return depth;
  }

  private boolean isShown(PlanLine line) {
    return showsInactive || !isInactive(line);
  }
}
