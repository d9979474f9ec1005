package dev.phalanx.planner.physical;

import dev.phalanx.data.Field;
import dev.phalanx.data.Lists;
import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.plan.CycleCheck;
import dev.phalanx.plan.Header;
import dev.phalanx.plan.PlanExpression;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.planner.estimate.AttributeSet;
import dev.phalanx.planner.estimate.Costs;
import dev.phalanx.planner.estimate.Estimator;
import dev.phalanx.planner.estimate.Profile;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.order.JoinAlgorithm;
import dev.phalanx.planner.order.JoinDecision;
import dev.phalanx.planner.physical.assembly.Assembler;
import dev.phalanx.planner.physical.assembly.Distributor;
import dev.phalanx.planner.physical.assembly.RowBounds;
import dev.phalanx.planner.physical.assembly.Shape;
import dev.phalanx.planner.physical.assembly.Subplan;
import dev.phalanx.planner.represent.ScalarLowering;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lowers recursions. Queues run only once, so the step is lowered as if the plan were serial. Its
 * parts that do not read the previous level are taken out of it: they run beforehand, with any
 * queues that they need, and are stored.
 */
final class RecursionLowering {
  /** Against so few rows nested loops beat a merge join, which sorts each level. */
  private static final double FEW_ROWS = 1000;

  private final Assembler assembler;
  private final Distributor distributor;
  private final Estimator estimator;
  private final Lowering inputs;
  private @Nullable Step step;

  /**
   * The step that is being lowered.
   *
   * @param varying the ids of the stored results that differ from level to level
   * @param degree that of the plan around it
   */
  private record Step(
      Relation.Recursion recursion,
      Shape level,
      Set<Integer> varying,
      List<Invariant> invariants,
      int degree,
      @Nullable Step enclosing) {

    boolean varies(Relation relation) {
      return relation instanceof Relation.StoredScan scan
          ? varying.contains(scan.id())
          : Relations.inputs(relation).stream().anyMatch(this::varies);
    }
  }

  private record Invariant(Header store, PlanNode definition) {}

  RecursionLowering(
      Assembler assembler, Distributor distributor, Estimator estimator, Lowering inputs) {
    this.assembler = assembler;
    this.distributor = distributor;
    this.estimator = estimator;
    this.inputs = inputs;
  }

  /** Lowers the relation if it is in a step, and is the previous level or does not depend on it. */
  Optional<Subplan> leafOfStep(Relation relation, OutputDemand demand) {
    if (step == null) {
      return Optional.empty();
    }
    if (relation instanceof Relation.StoredScan scan && scan.id() == step.recursion().id()) {
      return Optional.of(previousLevel(step, scan));
    }
    return step.varies(relation)
        ? Optional.empty()
        : Optional.of(invariant(step, relation, demand));
  }

  /** In a step the levels probe a table of the invariant side, which is then built only once. */
  JoinDecision adapt(Relation.Join join, JoinDecision decision) {
    if (step == null || step.varies(join.left()) == step.varies(join.right())) {
      return decision;
    }
    boolean buildLeft = step.varies(join.right());
    JoinAlgorithm algorithm = decision.algorithm();
    if (algorithm instanceof JoinAlgorithm.Merge(var band) && band.isPresent()) {
      if (estimator.profile(buildLeft ? join.left() : join.right()).rows() > FEW_ROWS) {
        return decision;
      }
      algorithm = new JoinAlgorithm.NestedLoops();
    }
    return buildLeft && join.kind() != Relation.JoinKind.INNER
        ? decision
        : new JoinDecision(
            algorithm, buildLeft, decision.innerIsLeft(), decision.orderHinted(), decision.hints());
  }

  Subplan recursion(Relation.Recursion recursion, OutputDemand demand, Profile profile) {
    Shape shape =
        new Shape(
            recursion.output(), fields(recursion), profile, Long.MAX_VALUE, assembler.scanned());
    PlanNode anchor = branch(recursion.anchor(), recursion, shape, demand);
    Set<Integer> varying = new HashSet<>(Set.of(recursion.id()));
    addStores(recursion.step(), varying);
    Step own = new Step(recursion, shape, varying, new ArrayList<>(), assembler.degree(), step);
    PlanNode repeated = within(own, 1, () -> branch(recursion.step(), recursion, shape, demand));
    Header header =
        assembler.header(shape, Costs.emit(shape.rows(), shape.width()), List.of(anchor, repeated));
    Optional<CycleCheck> check =
        recursion
            .cycles()
            .map(cycles ->
                new CycleCheck(
                    shape.columns(cycles.keys()),
                    shape.column(cycles.parentTrail()),
                    cycles.mark().isPresent()));
    PlanNode node =
        new PlanNode.Recursion(
            header, recursion.kind(), anchor, repeated, check, recursion.number().isPresent());
    for (Invariant invariant : own.invariants().reversed()) {
      node = StoreLowering.around(node, invariant.store(), invariant.definition());
    }
    return new Subplan(node, shape);
  }

  Subplan traverse(Relation.Traverse traverse, OutputDemand demand, Profile profile) {
    OutputDemand below = demand.below(traverse);
    Subplan input =
        distributor.gather(
            assembler.narrow(inputs.lower(traverse.input(), below), below.attributes()),
            demand.mayLeaveServers());
    Shape rows = input.shape();
    List<Field> added =
        List.of(
            RowBounds.counter(SqlType.NUMBER, 1, Long.MAX_VALUE),
            RowBounds.counter(SqlType.NUMBER, 0, 1),
            RowBounds.counter(SqlType.NUMBER, 0, 1));
    Shape shape =
        new Shape(
            Lists.concat(rows.attributes(), traverse.results()),
            Lists.concat(rows.fields(), added),
            profile,
            rows.maximumRows(),
            rows.placement());
    Header header =
        assembler.header(shape, Costs.emit(shape.rows(), shape.width()), List.of(input.node()));
    OptionalInt mark = traverse.mark().stream().mapToInt(rows::column).findFirst();
    return new Subplan(
        new PlanNode.Traverse(
            header,
            input.node(),
            rows.column(traverse.number()),
            rows.column(traverse.parent()),
            mark),
        shape);
  }

  /** What the first level proves of a column says nothing of the next. */
  private static List<Field> fields(Relation.Recursion recursion) {
    List<Field> fields = new ArrayList<>();
    for (Attribute column : recursion.columns()) {
      SqlType type = column.type();
      boolean isNumber = type.family() == SqlType.Family.NUMBER;
      fields.add(new Field(type, Representation.widest(isNumber ? SqlType.NUMBER : type, true)));
    }
    recursion
        .cycles()
        .ifPresent(cycles -> {
          fields.add(new Field(cycles.trail().type(), new Representation.Bytes(false)));
          cycles.mark().ifPresent(_ -> fields.add(PlanExpression.condition(false)));
        });
    recursion
        .number()
        .ifPresent(number -> fields.add(RowBounds.counter(number.type(), 1, Long.MAX_VALUE)));
    return fields;
  }

  private PlanNode branch(
      Relation branch, Relation.Recursion recursion, Shape level, OutputDemand demand) {
    Subplan input =
        distributor.toServers(
            inputs.lower(branch, demand.inServers(AttributeSet.of(branch.output()))));
    ScalarLowering lowering = input.shape().lowering();
    List<PlanExpression> values = new ArrayList<>();
    for (Attribute attribute : branch.output()) {
      values.add(
          ScalarLowering.convert(
              lowering.lower(attribute.reference()),
              level.fields().get(values.size()).representation()));
    }
    return assembler.project(input, recursion.columns(), values).node();
  }

  private Subplan previousLevel(Step current, Relation.StoredScan scan) {
    Shape level = current.level();
    Shape shape =
        new Shape(
            scan.output(),
            level.fields(scan.stored()),
            estimator.profile(scan),
            Long.MAX_VALUE,
            assembler.scanned());
    Header header = assembler.header(shape, 0, List.of());
    return new Subplan(
        new PlanNode.PreviousLevel(
            header, current.recursion().kind(), level.columns(scan.stored())),
        shape);
  }

  private Subplan invariant(Step current, Relation relation, OutputDemand demand) {
    AttributeSet needed = demand.attributes();
    Subplan rows =
        within(
            current.enclosing(),
            current.degree(),
            () ->
                distributor.toServers(
                    assembler.narrow(inputs.lower(relation, demand.inServers(needed)), needed)));
    Shape shape = rows.shape().at(assembler.scanned());
    double seconds = Costs.emit(shape.rows(), shape.width());
    Header store = assembler.header(shape, seconds, List.of(rows.node()));
    current.invariants().add(new Invariant(store, rows.node()));
    Header header = assembler.header(shape, seconds, List.of());
    return new Subplan(
        new PlanNode.StoredScan(header, store.id(), shape.columns(shape.attributes())), shape);
  }

  private <T> T within(@Nullable Step inner, int degree, Supplier<T> lowering) {
    Step outer = step;
    step = inner;
    T lowered = assembler.atDegree(degree, lowering);
    step = outer;
    return lowered;
  }

  private static void addStores(Relation relation, Set<Integer> ids) {
    if (relation instanceof Relation.With with) {
      ids.add(with.id());
    }
    Relations.inputs(relation).forEach(input -> addStores(input, ids));
  }
}
