package dev.phalanx.planner.physical;

import dev.phalanx.plan.Header;
import dev.phalanx.plan.JoinMethod;
import dev.phalanx.plan.JoinType;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.planner.access.Access;
import dev.phalanx.planner.access.InnerLookup;
import dev.phalanx.planner.access.TableRead;
import dev.phalanx.planner.estimate.AttributeSet;
import dev.phalanx.planner.estimate.Costs;
import dev.phalanx.planner.estimate.Profile;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.order.Distribution;
import dev.phalanx.planner.order.JoinDecision;
import dev.phalanx.planner.order.JoinSides;
import dev.phalanx.planner.physical.assembly.Assembler;
import dev.phalanx.planner.physical.assembly.Distributor;
import dev.phalanx.planner.physical.assembly.Shape;
import dev.phalanx.planner.physical.assembly.Subplan;
import dev.phalanx.planner.physical.distribution.Meeting;
import dev.phalanx.planner.rewrite.algebra.Conditions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Lowers nested loops into an index. Unless a hint has asked for them, or their outer rows are
 * proven few, they become the alternative of a hash join, and a collector on those rows decides
 * between the two. Neither needs a queue: any server can search the index, or probe the one table.
 */
record IndexLoopsLowering(
    Assembler assembler,
    Distributor distributor,
    ScanLowering scans,
    JoinLowering joins,
    JoinFilterPolicy filters,
    Lowering inputs) {

  /** A join, with what ordering has decided for it. */
  private record Loops(Relation.Join join, JoinDecision decision, InnerLookup lookup) {
    Relation side(boolean isOuter) {
      return decision.buildLeft() == isOuter ? join.left() : join.right();
    }
  }

  Subplan lower(
      Relation.Join join,
      JoinDecision decision,
      InnerLookup lookup,
      Demand demand,
      Profile profile) {
    Loops loops = new Loops(join, decision, lookup);
    Demand below = demand.belowJoin(join);
    Subplan outer =
        distributor.spread(
            assembler.narrow(inputs.lower(loops.side(true), below), below.attributes()));
    if (!lookup.isAdaptive() || outer.shape().maximumRows() < lookup.rowLimit()) {
      List<Attribute> output = demand.attributes().select(join.output());
      Subplan plan = nest(loops, outer, output, profile);
      filters.offerNothing(plan.node().header().id());
      return plan;
    }
    Subplan inner = inputs.lower(loops.side(false), below);
    // The loops compute their keys from the collected rows, which therefore keep all their columns.
    Demand wider = demand.inServers(demand.attributes().with(outer.shape().attributes()));
    List<Subplan> collected = new ArrayList<>();
    Subplan hashed =
        joins.lower(
            join,
            decision,
            decision.buildLeft() ? List.of(outer, inner) : List.of(inner, outer),
            wider,
            profile,
            request -> {
              collected.add(
                  distributor.collect(request.build().plan(), lookup.rowLimit(), Long.MAX_VALUE));
              return new Meeting(
                  collected.getFirst(),
                  distributor.spread(request.probe().plan()),
                  Distribution.NO_QUEUE,
                  OptionalInt.empty(),
                  Optional.empty());
            });
    PlanNode.Join whenSmall =
        (PlanNode.Join)
            nest(loops, collected.getFirst(), hashed.shape().attributes(), profile).node();
    PlanNode.Join whenLarge = (PlanNode.Join) hashed.node();
    return new Subplan(whenLarge.orElse(whenSmall), hashed.shape().at(assembler.scanned()));
  }

  private Subplan nest(Loops loops, Subplan outer, List<Attribute> output, Profile profile) {
    TableRead read = loops.lookup().read();
    Access.Search search = loops.lookup().search();
    List<Scalar> residual = new ArrayList<>();
    for (Scalar conjunct : Scalars.conjuncts(read.inScan(loops.join().condition()))) {
      if (!search.conjuncts().contains(conjunct)
          && !(conjunct instanceof Scalar.Comparison comparison
              && search.conjuncts().contains(Conditions.mirrored(comparison)))) {
        residual.add(conjunct);
      }
    }
    List<Attribute> emitted = output.stream().map(read::inScan).toList();
    AttributeSet needed = AttributeSet.of(emitted).with(Scalars.references(Scalars.and(residual)));
    Subplan inner = scans.lowerInner(read, search, needed, outer.shape());
    JoinType type = JoinSides.type(loops.join().kind(), loops.decision().buildLeft());
    Shape pair = JoinLowering.pair(type, outer.shape(), inner.shape(), Optional.empty(), profile);
    Shape shape = pair.withColumns(output, pair.fields(emitted)).at(assembler.scanned());
    Header header =
        assembler.header(
            shape,
            Costs.emit(shape.rows(), shape.width()),
            List.of(outer.node(), inner.node()),
            "",
            PredicateText.of(residual));
    joins.locateHints(loops.join(), header.id());
    return new Subplan(
        new PlanNode.Join(
            header,
            type,
            new JoinMethod.IndexLoops(),
            outer.node(),
            inner.node(),
            List.of(),
            JoinLowering.residual(residual, outer.shape(), inner.shape()),
            pair.columns(emitted),
            List.of()),
        shape);
  }
}
