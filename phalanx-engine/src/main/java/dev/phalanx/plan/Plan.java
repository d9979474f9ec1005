package dev.phalanx.plan;

import java.util.ArrayList;
import java.util.List;

/**
 * A statement ready to run.
 *
 * @param columnNames of the root's output
 * @param degree the servers in one set; 1 if the plan is serial
 * @param requestedDegree the degree that it would have if the pool of servers were large enough
 * @param serverSets 1 if every server both produces and consumes, 2 if DFOs alternate between sets
 * @param maximumRowsRead proven not to be exceeded by any operator's output
 */
public record Plan(
    PlanNode root,
    List<String> columnNames,
    int degree,
    int requestedDegree,
    int serverSets,
    Queuing queuing,
    long maximumRowsRead,
    Rationale rationale) {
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
