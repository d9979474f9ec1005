package dev.phalanx.planner.physical.assembly;

import dev.phalanx.plan.Header;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.plan.Routing;
import dev.phalanx.plan.SortKey;
import dev.phalanx.planner.estimate.AttributeSet;
import dev.phalanx.planner.estimate.Costs;
import dev.phalanx.planner.logical.Attribute;
import java.util.List;

/** Moves rows through table queues, unless they already are where they are needed. */
public final class Distributor {
  /** Queues get their numbers once the plan is whole; see {@link #numberQueues}. */
  private static final int UNNUMBERED = -1;

  private final Assembler assembler;
  private int nextQueue;

  public Distributor(Assembler assembler) {
    this.assembler = assembler;
  }

  /** Brings all rows to one place, in their order if they have one. */
  public Subplan gather(Subplan input, boolean mayLeaveServers) {
    if (input.placement().isOnePlace()) {
      return input;
    }
    return mayLeaveServers
        ? toCoordinator(input)
        : receive(input, new Routing.OneServer(isSorted(input)), Placement.Plain.ONE_SERVER);
  }

  public Subplan toCoordinator(Subplan input) {
    if (input.placement() == Placement.Plain.COORDINATOR) {
      return input;
    }
    PlanNode.Send send = send(input, new Routing.ToCoordinator(isSorted(input)));
    Shape shape = input.shape().at(Placement.Plain.COORDINATOR);
    return new Subplan(
        new PlanNode.Coordinator(assembler.header(shape, 0, List.of(send)), send), shape);
  }

  /** Brings rows that agree in the keys to the same place. */
  public Subplan together(Subplan input, List<Attribute> keys) {
    return input.placement().keepsTogether(keys) ? input : hash(input, keys);
  }

  public Subplan hash(Subplan input, List<Attribute> keys) {
    if (input.placement().isHashedOn(keys)) {
      return input;
    }
    List<AttributeSet> hashed = keys.stream().map(key -> AttributeSet.of(List.of(key))).toList();
    return receive(
        input, new Routing.Hash(input.shape().columns(keys), false), new Placement.Hashed(hashed));
  }

  /** Only for the build side of a join. */
  public Subplan broadcast(Subplan input) {
    return receive(input, new Routing.Broadcast(), Placement.Plain.SCATTERED);
  }

  /** Only for the input of a sort by these keys. */
  public Subplan ranges(Subplan input, List<SortKey> keys) {
    return receive(input, new Routing.Range(keys), Placement.Plain.SORTED_RANGES);
  }

  /** Numbers the queues of a whole plan in the order in which their producers run. */
  public PlanNode numberQueues(PlanNode node) {
    PlanNode numbered = PlanNodes.mapInputs(node, this::numberQueues);
    return numbered instanceof PlanNode.Send send
        ? new PlanNode.Send(
            send.header(), send.input(), nextQueue++, send.routing(), send.producers())
        : numbered;
  }

  private static boolean isSorted(Subplan input) {
    return input.placement() == Placement.Plain.SORTED_RANGES;
  }

  private Subplan receive(Subplan input, Routing routing, Placement placement) {
    PlanNode.Send send = send(input, routing);
    Shape shape = input.shape().at(placement);
    return new Subplan(
        new PlanNode.Receive(assembler.header(shape, 0, List.of(send)), send), shape);
  }

  private PlanNode.Send send(Subplan input, Routing routing) {
    Shape shape = input.shape();
    Header header =
        assembler.header(shape, Costs.send(shape.rows(), shape.width()), List.of(input.node()));
    return new PlanNode.Send(header, input.node(), UNNUMBERED, routing, PlanNode.Producers.SERVERS);
  }
}
