package dev.phalanx.planner.physical.assembly;

import dev.phalanx.plan.Header;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.plan.Routing;

/** Gives the table queues of a whole plan their final form. */
public final class Queues {
  private final Distributor distributor;
  private int nextQueue;

  private Queues(Distributor distributor) {
    this.distributor = distributor;
  }

  /**
   * Numbers the queues in the order in which their producers run, and keeps those whose placement
   * is relied on from adapting.
   */
  public static PlanNode settle(PlanNode root, Distributor distributor) {
    return new Queues(distributor).visit(root);
  }

  /** Whether servers send to servers anywhere in the plan. If not, one set of them is enough. */
  public static boolean connectServers(PlanNode node) {
    return (node instanceof PlanNode.Receive receive
            && receive.input().producers() != PlanNode.Producers.COORDINATOR)
        || node.inputs().stream().anyMatch(Queues::connectServers);
  }

  private PlanNode visit(PlanNode node) {
    return switch (PlanNodes.mapInputs(node, this::visit)) {
      case PlanNode.Send send ->
          new PlanNode.Send(
              send.header(), send.input(), nextQueue++, send.routing(), send.producers());
      case PlanNode.Receive(Header header, PlanNode.Send send)
          when !distributor.mayAdapt(header.id()) ->
          new PlanNode.Receive(header, plainlyHashing(send));
      case PlanNode other -> other;
    };
  }

  private static PlanNode.Send plainlyHashing(PlanNode.Send send) {
    Routing.Hash hash =
        send.routing() instanceof Routing.Hybrid hybrid
            ? hybrid.whenLarge()
            : (Routing.Hash) send.routing();
    PlanNode input =
        send.input() instanceof PlanNode.StatisticsCollector collector
            ? collector.input()
            : send.input();
    return new PlanNode.Send(
        send.header(),
        input,
        send.queue(),
        new Routing.Hash(hash.columns(), false),
        send.producers());
  }
}
