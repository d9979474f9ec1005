package dev.phalanx.planner.physical.join;

import dev.phalanx.data.Field;
import dev.phalanx.data.Lists;
import dev.phalanx.plan.Header;
import dev.phalanx.plan.JoinMethod;
import dev.phalanx.plan.JoinType;
import dev.phalanx.plan.PlanExpression;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.plan.SortKey;
import dev.phalanx.planner.estimate.Costs;
import dev.phalanx.planner.estimate.JoinCondition;
import dev.phalanx.planner.estimate.Profile;
import dev.phalanx.planner.estimate.ValueProfile;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.order.Decisions;
import dev.phalanx.planner.order.JoinDecision;
import dev.phalanx.planner.order.JoinSides;
import dev.phalanx.planner.physical.OutputDemand;
import dev.phalanx.planner.physical.PredicateText;
import dev.phalanx.planner.physical.assembly.Assembler;
import dev.phalanx.planner.physical.assembly.Placement;
import dev.phalanx.planner.physical.assembly.RowBounds;
import dev.phalanx.planner.physical.assembly.Shape;
import dev.phalanx.planner.physical.assembly.Subplan;
import dev.phalanx.planner.physical.distribution.DistributionReport;
import dev.phalanx.planner.physical.distribution.JoinRequest;
import dev.phalanx.planner.physical.distribution.JoinRouter;
import dev.phalanx.planner.physical.distribution.Meeting;
import dev.phalanx.planner.represent.ScalarLowering;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Lowers joins by the methods that ordering chose. */
public final class JoinLowering {
  /** A join whose hints can be answered only when the plan is whole. */
  private record Lowered(Relation.Join join, JoinRequest request, Meeting meeting, int node) {}

  private final Assembler assembler;
  private final JoinRouter router;
  private final JoinFilterPolicy filters;
  private final Decisions decisions;
  private final List<Lowered> lowered = new ArrayList<>();

  public JoinLowering(
      Assembler assembler, JoinRouter router, JoinFilterPolicy filters, Decisions decisions) {
    this.assembler = assembler;
    this.router = router;
    this.filters = filters;
    this.decisions = decisions;
  }

  public Subplan lower(
      Relation.Join join,
      JoinDecision decision,
      List<Subplan> inputs,
      OutputDemand demand,
      Profile profile) {
    return lower(join, decision, inputs, demand, profile, router::route);
  }

  /** For a caller that brings the inputs together itself. */
  Subplan lower(
      Relation.Join join,
      JoinDecision decision,
      List<Subplan> inputs,
      OutputDemand demand,
      Profile profile,
      Function<JoinRequest, Meeting> routing) {
    JoinCriteria criteria = JoinCriteria.of(join, decision, inputs, demand.attributes(), assembler);
    JoinType type = JoinSides.type(join.kind(), decision.buildLeft());
    JoinRequest request =
        new JoinRequest(
            type,
            criteria.build(),
            criteria.probe(),
            decision.hints(),
            decisions.hasHintedSize(criteria.build().relation()),
            demand.isBelowJoin());
    Meeting meeting = routing.apply(request);
    Subplan build = meeting.build();
    List<SortKey> order = criteria.probeOrder();
    Subplan probe =
        order.isEmpty() ? meeting.probe() : assembler.sort(meeting.probe(), order, Long.MAX_VALUE);

    Shape pair =
        pair(type, build.shape(), probe.shape(), join.mark(), profile)
            .at(placement(type, criteria, decision.buildLeft(), probe.placement()));
    List<Attribute> output = demand.attributes().select(pair.attributes());
    Shape shape = pair.withColumns(output, pair.fields(output));
    Header header =
        assembler.header(
            shape,
            seconds(criteria.method(), build.shape(), probe.shape(), shape),
            List.of(build.node(), probe.node()),
            PredicateText.of(criteria.access()),
            PredicateText.of(criteria.residual()));
    List<ValueProfile> keyValues =
        criteria.equalities().stream()
            .map(key ->
                build
                    .shape()
                    .profile()
                    .of(key.side(decision.buildLeft()))
                    .facing(probe.shape().profile().of(key.side(!decision.buildLeft()))))
            .toList();
    filters.offer(header.id(), request, keyValues);
    lowered.add(new Lowered(join, request, meeting, header.id()));
    Subplan joined =
        new Subplan(
            new PlanNode.Join(
                header,
                type,
                criteria.method(),
                build.node(),
                probe.node(),
                criteria.keys(),
                residual(criteria.residual(), build.shape(), probe.shape()),
                pair.columns(output),
                List.of()),
            shape);
    return meeting.alignment().map(alignment -> alignment.close(joined, assembler)).orElse(joined);
  }

  void locateHints(Relation.Join join, int node) {
    decisions.locateHints(join, node);
  }

  /** Marks the hints on distribution and records every join for the outline. */
  public void report(DistributionReport report) {
    for (Lowered each : lowered) {
      boolean hasFilter = filters.isPublishedBy(each.node());
      decisions.record(
          each.join(), report.report(each.request(), each.meeting(), each.node(), hasFilter));
    }
  }

  private static double seconds(JoinMethod method, Shape build, Shape probe, Shape result) {
    double sorting =
        method instanceof JoinMethod.Merge ? Costs.sort(build.rows(), build.rows()) : 0;
    return sorting
        + Costs.build(build.rows(), build.width())
        + Costs.probe(probe.rows(), build.rows(), !(method instanceof JoinMethod.NestedLoops))
        + Costs.emit(result.rows(), result.width());
  }

  static Optional<PlanExpression> residual(List<Scalar> conjuncts, Shape build, Shape probe) {
    if (conjuncts.isEmpty()) {
      return Optional.empty();
    }
    ScalarLowering lowering =
        new ScalarLowering(
            Lists.concat(build.attributes(), probe.attributes()),
            Lists.concat(build.fields(), probe.fields()));
    return Optional.of(lowering.lower(Scalars.and(conjuncts)));
  }

  /** The join's rows with all the columns that it can emit. */
  static Shape pair(
      JoinType type, Shape build, Shape probe, Optional<Attribute> mark, Profile profile) {
    boolean isFull = type == JoinType.FULL_OUTER;
    List<Attribute> attributes = Lists.concat(build.attributes(), probe.attributes());
    List<Field> fields =
        Lists.concat(
            nullableIf(isFull || type == JoinType.PROBE_OUTER, build.fields()),
            nullableIf(isFull || type == JoinType.BUILD_OUTER, probe.fields()));
    if (mark.isPresent()) {
      attributes.add(mark.get());
      fields.add(PlanExpression.condition(type == JoinType.NULL_AWARE_MARK));
    }
    long rows = maximumRows(type, build.maximumRows(), probe.maximumRows());
    return new Shape(attributes, fields, profile, rows, probe.placement());
  }

  /** Probe rows stay where they are, but any server may emit a row of the shared table. */
  private Placement placement(
      JoinType type, JoinCriteria criteria, boolean buildLeft, Placement ofProbe) {
    if (type.tracksBuildMatches() && ofProbe != Placement.Plain.SERIAL) {
      return assembler.scanned();
    }
    Placement placement = ofProbe;
    for (int index = 0; index < criteria.keys().size(); index++) {
      JoinCondition.Key key = criteria.equalities().get(index);
      Attribute held = criteria.probe().keys().get(index);
      // The column that was hashed may be a converted copy of the attribute that is compared.
      if (key.side(!buildLeft) instanceof Scalar.Reference(Attribute original)) {
        placement = placement.withCopy(held, original);
      }
      if (type == JoinType.INNER
          && key.side(buildLeft) instanceof Scalar.Reference(Attribute equal)) {
        placement = placement.withCopy(held, equal);
      }
    }
    return placement;
  }

  private static long maximumRows(JoinType type, long build, long probe) {
    long pairs = RowBounds.product(build, probe);
    return switch (type) {
      case INNER -> pairs;
      case PROBE_OUTER -> Math.max(pairs, probe);
      case BUILD_OUTER -> Math.max(pairs, build);
      case FULL_OUTER -> Math.max(pairs, RowBounds.sum(build, probe));
      case BUILD_SEMI, BUILD_ANTI -> build;
      case PROBE_SEMI, PROBE_ANTI, MARK, NULL_AWARE_ANTI, NULL_AWARE_MARK -> probe;
    };
  }

  private static List<Field> nullableIf(boolean nullExtended, List<Field> fields) {
    if (!nullExtended) {
      return fields;
    }
    return fields.stream()
        .map(field -> new Field(field.type(), field.representation().withNullable(true)))
        .toList();
  }
}
