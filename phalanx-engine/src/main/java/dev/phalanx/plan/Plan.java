package dev.phalanx.plan;

import java.util.ArrayList;
import java.util.List;

/**
 * A statement ready to run.
 *
 * @param columnNames of the root's output
 * @param degree the servers that the coordinator asks for; 1 if the plan is serial
 * @param maximumRowsRead proven not to be exceeded by any operator's output
 * @param notes the lines of the plan display's Note section
 */
public record Plan(
    PlanNode root, List<String> columnNames, int degree, long maximumRowsRead, List<String> notes) {
  /** Every node, each before its inputs. */
  public List<PlanNode> nodes() {
    List<PlanNode> nodes = new ArrayList<>();
    collect(root, nodes);
    return nodes;
  }

  private static void collect(PlanNode node, List<PlanNode> nodes) {
    nodes.add(node);
    for (PlanNode input : node.inputs()) {
      collect(input, nodes);
    }
  }
}
