package dev.phalanx.planner.physical.distribution;

import dev.phalanx.plan.JoinMethod;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.planner.physical.assembly.Assembler;
import dev.phalanx.planner.physical.assembly.PlanNodes;

/**
 * Oracle's rule for two server sets: only one of a DFO tree's queues is active at a time. So rows
 * that would stream from a PX RECEIVE to the next PX SEND are stored on the way, by the topmost
 * join that they probe, or else by a BUFFER SORT. So are all rows that the coordinator sends.
 */
public final class Buffering {
  private final Assembler assembler;

  public Buffering(Assembler assembler) {
    this.assembler = assembler;
  }

  public PlanNode place(PlanNode node) {
    return switch (PlanNodes.mapInputs(node, this::place)) {
      case PlanNode.Send send -> PlanNodes.mapInputs(send, this::interrupt);
      case PlanNode.Receive receive
          when receive.input().producers() == PlanNode.Producers.COORDINATOR ->
          buffer(receive, false);
      case PlanNode other -> other;
    };
  }

  private PlanNode interrupt(PlanNode node) {
    if (!streamsFromQueue(node)) {
      return node;
    }
    return switch (node) {
      case PlanNode.Join join when !(join.method() instanceof JoinMethod.IndexLoops) -> {
        PlanNode probe = buffer(join.probe(), join.method() instanceof JoinMethod.Hash);
        yield PlanNodes.withInputs(join, join.header(), join.build(), probe, join.joinFilters());
      }
      case PlanNode.Store store ->
          new PlanNode.Store(store.header(), store.definition(), interrupt(store.body()));
      // Below a limit a buffer would keep its sources from being stopped.
      case PlanNode.Receive _, PlanNode.Limit _ -> buffer(node, false);
      default -> PlanNodes.mapInputs(node, this::interrupt);
    };
  }

  private static boolean streamsFromQueue(PlanNode node) {
    return switch (node) {
      case PlanNode.Receive _ -> true;
      case PlanNode.Scan _, PlanNode.StoredScan _, PlanNode.PreviousLevel _ -> false;
      case PlanNode.Recursion _, PlanNode.Traverse _ -> false;
      case PlanNode.Aggregate _,
          PlanNode.Sort _,
          PlanNode.Window _,
          PlanNode.Buffer _,
          PlanNode.PartitionWise _,
          PlanNode.Write _ ->
          false;
      case PlanNode.Unary unary -> streamsFromQueue(unary.input());
      case PlanNode.Join join ->
          streamsFromQueue(
              join.method() instanceof JoinMethod.IndexLoops ? join.build() : join.probe());
      case PlanNode.Store store -> streamsFromQueue(store.body());
      case PlanNode.UnionAll union ->
          union.branches().stream().anyMatch(Buffering::streamsFromQueue);
    };
  }

  private PlanNode buffer(PlanNode input, boolean ofJoin) {
    return new PlanNode.Buffer(assembler.headerAbove(input), input, ofJoin);
  }
}
