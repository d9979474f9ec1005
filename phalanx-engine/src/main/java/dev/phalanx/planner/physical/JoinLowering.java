package dev.phalanx.planner.physical;

import dev.phalanx.data.Field;
import dev.phalanx.data.Representation;
import dev.phalanx.plan.Expression;
import dev.phalanx.plan.Header;
import dev.phalanx.plan.JoinMethod;
import dev.phalanx.plan.JoinType;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.planner.estimate.AttributeSet;
import dev.phalanx.planner.estimate.Costs;
import dev.phalanx.planner.estimate.JoinCondition;
import dev.phalanx.planner.estimate.Profile;
import dev.phalanx.planner.estimate.ValueProfile;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.order.JoinSides;
import dev.phalanx.planner.physical.assembly.Assembler;
import dev.phalanx.planner.physical.assembly.Distributor;
import dev.phalanx.planner.physical.assembly.Placement;
import dev.phalanx.planner.physical.assembly.RowBounds;
import dev.phalanx.planner.physical.assembly.Shape;
import dev.phalanx.planner.physical.assembly.Subplan;
import dev.phalanx.planner.represent.ScalarLowering;
import dev.phalanx.runtime.Parameters;
import dev.phalanx.runtime.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lowers joins, and chooses how their inputs meet. */
final class JoinLowering {
  /** An input, and the attributes in which it holds the join's keys. */
  private record Side(Subplan plan, List<Attribute> keys) {
    Shape shape() {
      return plan.shape();
    }
  }

  /** The two inputs of a join. */
  private record Sides(Side build, Side probe) {}

  private final Assembler assembler;
  private final Distributor distributor;
  private final JoinFilters filters;
  private final Settings settings;

  JoinLowering(
      Assembler assembler, Distributor distributor, JoinFilters filters, Settings settings) {
    this.assembler = assembler;
    this.distributor = distributor;
    this.filters = filters;
    this.settings = settings;
  }

  Subplan lower(
      Relation.Join join,
      List<Subplan> inputs,
      boolean buildLeft,
      AttributeSet needed,
      Profile profile) {
    JoinCondition condition =
        JoinCondition.split(
            join.kind(),
            Scalars.conjuncts(join.condition()),
            AttributeSet.of(inputs.getFirst().shape().attributes()),
            AttributeSet.of(inputs.getLast().shape().attributes()));
    Scalar residual = Scalars.and(condition.residual());
    AttributeSet carried = needed.with(Scalars.references(residual));
    Sides sides = distribute(withKeys(inputs, condition.keys(), buildLeft, carried));
    Shape build = sides.build().shape();
    Shape probe = sides.probe().shape();
    JoinType type = JoinSides.type(join.kind(), buildLeft);

    List<PlanNode.JoinKey> keys = new ArrayList<>();
    List<Scalar> equalities = new ArrayList<>();
    List<ValueProfile> builtValues = new ArrayList<>();
    for (JoinCondition.Key key : condition.keys()) {
      int buildColumn = build.column(sides.build().keys().get(keys.size()));
      int probeColumn = probe.column(sides.probe().keys().get(keys.size()));
      keys.add(new PlanNode.JoinKey(buildColumn, probeColumn, key.nullsMatch()));
      equalities.add(key.comparison());
      builtValues.add(build.profile().of(key.side(buildLeft)));
    }

    Shape pair = pair(type, sides, join.mark(), profile);
    List<Attribute> output = needed.select(pair.attributes());
    Shape shape = pair.withColumns(output, pair.fields(output));
    double seconds =
        Costs.build(build.rows(), build.width())
            + Costs.probe(probe.rows(), build.rows(), !keys.isEmpty())
            + Costs.emit(shape.rows(), shape.width());
    List<PlanNode> nodes = List.of(sides.build().plan().node(), sides.probe().plan().node());
    Header header =
        assembler.header(
            shape,
            seconds,
            nodes,
            PredicateText.of(equalities),
            PredicateText.of(condition.residual()));
    filters.offer(header, builtValues);
    ScalarLowering lowering =
        new ScalarLowering(
            concat(build.attributes(), probe.attributes()), concat(build.fields(), probe.fields()));
    Optional<Expression> test =
        condition.residual().isEmpty() ? Optional.empty() : Optional.of(lowering.lower(residual));
    return new Subplan(
        new PlanNode.Join(
            header,
            type,
            keys.isEmpty() ? new JoinMethod.NestedLoops() : new JoinMethod.Hash(),
            nodes.getFirst(),
            nodes.getLast(),
            keys,
            test,
            pair.columns(output),
            List.of()),
        shape);
  }

  /** Gives both inputs their keys as columns, in representations that agree. */
  private Sides withKeys(
      List<Subplan> inputs, List<JoinCondition.Key> keys, boolean buildLeft, AttributeSet carried) {
    ScalarLowering leftLowering = inputs.getFirst().shape().lowering();
    ScalarLowering rightLowering = inputs.getLast().shape().lowering();
    List<Expression> leftKeys = new ArrayList<>();
    List<Expression> rightKeys = new ArrayList<>();
    for (JoinCondition.Key key : keys) {
      Expression left = leftLowering.lower(key.left());
      Expression right = rightLowering.lower(key.right());
      Representation common = ScalarLowering.common(List.of(left, right));
      leftKeys.add(ScalarLowering.convert(left, common));
      rightKeys.add(ScalarLowering.convert(right, common));
    }
    Side left = side(inputs.getFirst(), leftKeys, carried);
    Side right = side(inputs.getLast(), rightKeys, carried);
    return buildLeft ? new Sides(left, right) : new Sides(right, left);
  }

  private Side side(Subplan input, List<Expression> keys, AttributeSet carried) {
    Shape shape = input.shape();
    List<Attribute> keyAttributes = new ArrayList<>();
    for (Expression key : keys) {
      keyAttributes.add(
          key instanceof Expression.Input(int column, _)
              ? shape.attributes().get(column)
              : assembler.temporary(key.field().type()));
    }
    List<Attribute> attributes = carried.with(keyAttributes).select(shape.attributes());
    List<Expression> expressions = new ArrayList<>();
    for (int column : shape.columns(attributes)) {
      expressions.add(new Expression.Input(column, shape.fields().get(column)));
    }
    for (int key = 0; key < keys.size(); key++) {
      if (!(keys.get(key) instanceof Expression.Input)) {
        attributes.add(keyAttributes.get(key));
        expressions.add(keys.get(key));
      }
    }
    return new Side(assembler.project(input, attributes, expressions), keyAttributes);
  }

  /**
   * The servers build one table together, so broadcasting is right for every type of join, and
   * spares the probe side a queue. Hashing needs keys.
   */
  private Sides distribute(Sides sides) {
    if (assembler.degree() == 1) {
      return sides;
    }
    Side build = sides.build();
    Side probe = sides.probe();
    boolean mayHash = !build.keys().isEmpty();
    if (mayHash
        && build.shape().bytes() > (double) settings.get(Parameters.PARALLEL_BROADCAST_LIMIT)) {
      return new Sides(hashed(build), hashed(probe));
    }
    return new Sides(new Side(distributor.broadcast(build.plan()), build.keys()), probe);
  }

  private Side hashed(Side side) {
    return new Side(distributor.hash(side.plan(), side.keys()), side.keys());
  }

  /** The join's rows with all the columns that it can emit. */
  private Shape pair(JoinType type, Sides sides, Optional<Attribute> mark, Profile profile) {
    Shape build = sides.build().shape();
    Shape probe = sides.probe().shape();
    boolean isFull = type == JoinType.FULL_OUTER;
    List<Attribute> attributes = concat(build.attributes(), probe.attributes());
    List<Field> fields =
        concat(
            nullableIf(isFull || type == JoinType.PROBE_OUTER, build.fields()),
            nullableIf(isFull || type == JoinType.BUILD_OUTER, probe.fields()));
    if (mark.isPresent()) {
      attributes.add(mark.get());
      fields.add(Expression.condition(type == JoinType.NULL_AWARE_MARK));
    }
    long rows = maximumRows(type, build.maximumRows(), probe.maximumRows());
    return new Shape(attributes, fields, profile, rows, placement(type, sides));
  }

  /** Probe rows stay where they are, but any server may emit a row of the shared table. */
  private Placement placement(JoinType type, Sides sides) {
    if (type.tracksBuildMatches()) {
      return assembler.scanned();
    }
    Placement placement = sides.probe().plan().placement();
    for (int key = 0; type == JoinType.INNER && key < sides.probe().keys().size(); key++) {
      placement = placement.withCopy(sides.probe().keys().get(key), sides.build().keys().get(key));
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

  private static <T> List<T> concat(List<T> first, List<T> second) {
    List<T> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }
}
