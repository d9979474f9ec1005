package dev.phalanx.planner.physical.join;

import dev.phalanx.plan.Header;
import dev.phalanx.plan.JoinMethod;
import dev.phalanx.plan.JoinType;
import dev.phalanx.plan.PlanNode;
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
import dev.phalanx.planner.physical.Lowering;
import dev.phalanx.planner.physical.OutputDemand;
import dev.phalanx.planner.physical.PredicateText;
import dev.phalanx.planner.physical.ScanLowering;
import dev.phalanx.planner.physical.assembly.Assembler;
import dev.phalanx.planner.physical.assembly.Distributor;
import dev.phalanx.planner.physical.assembly.Shape;
import dev.phalanx.planner.physical.assembly.Subplan;
import dev.phalanx.planner.physical.distribution.Meeting;
import dev.phalanx.planner.rewrite.algebra.Conditions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Lowers nested loops into an index. Unless a hint has asked for them, or their outer rows are
 * proven few, they become the alternative of a hash join, and a collector on those rows decides
 * between the two. Neither needs a queue: any server can search the index, or probe the one table.
 */
public record IndexLoopsLowering(
    Assembler assembler,
    Distributor distributor,
    ScanLowering scans,
    JoinLowering joins,
    JoinFilterPolicy filters,
    Lowering inputs) {

  /** A join, with what ordering has decided for it. */
  private record DecidedJoin(Relation.Join join, JoinDecision decision, InnerLookup lookup) {
    boolean searchesBy(Scalar conjunct) {
      return lookup.read().inScan(conjunct) instanceof Scalar.Comparison comparison
          && (lookup.search().settles(comparison)
              || lookup.search().settles(Conditions.mirrored(comparison)));
    }

    Relation side(boolean isOuter) {
      return decision.buildLeft() == isOuter ? join.left() : join.right();
    }
  }

  public Subplan lower(
      Relation.Join join,
      JoinDecision decision,
      InnerLookup lookup,
      OutputDemand demand,
      Profile profile) {
    DecidedJoin decided = new DecidedJoin(join, decision, lookup);
    OutputDemand below = demand.belowJoin(join);
    Subplan outer =
        distributor.spread(
            assembler.narrow(inputs.lower(decided.side(true), below), below.attributes()));
    // The hash join would need one table for all servers, which a cluster does not have.
    if (!lookup.isAdaptive()
        || distributor.isOnCluster()
        || outer.shape().maximumRows() < lookup.rowLimit()) {
      List<Attribute> output = demand.attributes().select(join.output());
      Subplan plan = nest(decided, outer, output, profile);
      filters.offerNothing(plan.node().header().id());
      return plan;
    }
    Subplan inner = inputs.lower(decided.side(false), below);
    // The loops compute their keys from the collected rows, which therefore keep all their columns.
    OutputDemand wider = demand.inServers(demand.attributes().with(outer.shape().attributes()));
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
            nest(decided, collected.getFirst(), hashed.shape().attributes(), profile).node();
    PlanNode.Join whenLarge = (PlanNode.Join) hashed.node();
    return new Subplan(whenLarge.orElse(whenSmall), hashed.shape().at(assembler.scanned()));
  }

  /** A scan, under a projection if the attributes are not just its columns. */
  private Subplan inner(DecidedJoin decided, List<Attribute> attributes, Shape outer) {
    TableRead read = decided.lookup().read();
    List<Scalar> values = attributes.stream().map(each -> read.inScan(each.reference())).toList();
    Set<Attribute> columns = new HashSet<>();
    values.forEach(value -> Scalars.collectReferences(value, columns));
    Subplan scan =
        scans.lowerInner(read, decided.lookup().search(), AttributeSet.of(columns), outer);
    return assembler.project(
        scan, attributes, values.stream().map(scan.shape().lowering()::lower).toList());
  }

  private Subplan nest(
      DecidedJoin decided, Subplan outer, List<Attribute> output, Profile profile) {
    List<Scalar> residual =
        Scalars.conjuncts(decided.join().condition()).stream()
            .filter(each -> !decided.searchesBy(each))
            .toList();
    AttributeSet needed = AttributeSet.of(output).with(Scalars.references(Scalars.and(residual)));
    Subplan inner = inner(decided, needed.select(decided.side(false).output()), outer.shape());
    JoinType type = JoinSides.type(decided.join().kind(), decided.decision().buildLeft());
    Shape pair = JoinLowering.pair(type, outer.shape(), inner.shape(), Optional.empty(), profile);
    Shape shape = pair.withColumns(output, pair.fields(output)).at(assembler.scanned());
    Header header =
        assembler.header(
            shape,
            Costs.emit(shape.rows(), shape.width()),
            List.of(outer.node(), inner.node()),
            "",
            PredicateText.of(residual));
    joins.locateHints(decided.join(), header.id());
    return new Subplan(
        new PlanNode.Join(
            header,
            type,
            new JoinMethod.IndexLoops(),
            outer.node(),
            inner.node(),
            List.of(),
            JoinLowering.residual(residual, outer.shape(), inner.shape()),
            pair.columns(output),
            List.of()),
        shape);
  }
}
