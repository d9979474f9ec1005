package dev.phalanx.planner.bind.recursion;

import dev.phalanx.data.Lists;
import dev.phalanx.data.SqlType;
import dev.phalanx.function.Functions;
import dev.phalanx.plan.RecursionKind;
import dev.phalanx.planner.bind.expression.ExpressionBinder;
import dev.phalanx.planner.bind.scope.Namespace;
import dev.phalanx.planner.hint.Origin;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.planner.rewrite.algebra.Conditions;
import dev.phalanx.sql.tree.Query;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Puts a recursion together. Besides its columns, each row has its level, a number, and its
 * parent's number and trail; rewriting removes those that nothing reads.
 */
public final class RecursionBuilder {
  private final PlanningContext context;
  private final int id;
  private final Attribute level;
  private final Attribute number;
  private final Attribute parent;
  private final Attribute trail;
  private final Attribute parentTrail;
  private final Attribute mark;

  /** A reading of the previous level, and its own attribute for each of the recursion's. */
  public record Previous(Relation.StoredScan scan, Map<Attribute, Attribute> copies) {
    public Attribute of(Attribute attribute) {
      return Objects.requireNonNull(copies.get(attribute));
    }
  }

  /** What is done about a row whose keys are those of an ancestor. */
  public enum OnCycle {
    NOTHING,
    FAIL,
    MARK
  }

  public RecursionBuilder(PlanningContext context) {
    this.context = context;
    id = context.nextId();
    level = context.newAttribute(Namespace.LEVEL, SqlType.NUMBER);
    number = context.newAttribute("NODE", SqlType.NUMBER);
    parent = context.newAttribute("PARENT", SqlType.NUMBER);
    trail = context.newAttribute("TRAIL", SqlType.VARCHAR2);
    parentTrail = context.newAttribute("TRAIL", SqlType.VARCHAR2);
    mark = context.newAttribute("CYCLE", SqlType.BOOLEAN);
  }

  public Attribute level() {
    return level;
  }

  /** Whether the row closes a cycle. Only with {@link OnCycle#MARK}. */
  public Attribute mark() {
    return mark;
  }

  /** New attributes for these columns of the previous level, and for all that it may have. */
  public Previous previous(List<Attribute> columns) {
    Map<Attribute, Attribute> copies = new LinkedHashMap<>();
    for (Attribute attribute : Lists.concat(columns, List.of(level, number, trail, mark))) {
      copies.put(attribute, context.newAttribute(attribute.label(), attribute.type()));
    }
    return new Previous(
        new Relation.StoredScan(
            id, columns.stream().map(copies::get).toList(), columns, Origin.NONE),
        copies);
  }

  /** The attributes of the previous level that {@link #child} needs. */
  public List<Attribute> inherited(Previous previous, OnCycle onCycle) {
    return lineage(onCycle).stream().map(previous::of).toList();
  }

  /** The rows of the previous level that may have children, with all that those inherit. */
  public Relation parents(Previous previous, OnCycle onCycle) {
    Relation.StoredScan scan = previous.scan();
    Relation rows =
        new Relation.StoredScan(
            id,
            Lists.concat(scan.output(), inherited(previous, onCycle)),
            Lists.concat(scan.stored(), lineage(onCycle)),
            scan.origin());
    return onCycle == OnCycle.MARK
        ? new Relation.Filter(rows, new Scalar.Not(previous.of(mark).reference()))
        : rows;
  }

  /** The anchor: these values of the rows, as roots. */
  public Relation root(Relation rows, List<Scalar> values) {
    return project(
        rows,
        Lists.concat(
            values,
            List.of(Scalars.number(1), Scalars.number(0), Conditions.nullOf(trail.type()))));
  }

  /** A branch of the step: these values of rows that have been made from {@link #parents}. */
  public Relation child(Relation rows, List<Scalar> values, Previous previous, OnCycle onCycle) {
    Scalar inheritedTrail =
        onCycle == OnCycle.NOTHING
            ? Conditions.nullOf(trail.type())
            : previous.of(trail).reference();
    return project(
        rows,
        Lists.concat(
            values, List.of(nextLevel(previous), previous.of(number).reference(), inheritedTrail)));
  }

  public Scalar nextLevel(Previous previous) {
    List<Scalar> terms = List.of(previous.of(level).reference(), Scalars.number(1));
    return new Scalar.Call(
        Functions.resolve("+", List.of(SqlType.NUMBER, SqlType.NUMBER)).orElseThrow(), terms);
  }

  /** The recursion of a {@link #root} and its {@link #child}ren. */
  public Relation build(
      RecursionKind kind,
      Relation anchor,
      List<Relation> steps,
      List<Attribute> columns,
      List<Attribute> keys,
      OnCycle onCycle) {
    Optional<Relation.Cycles> cycles =
        onCycle == OnCycle.NOTHING
            ? Optional.empty()
            : Optional.of(
                new Relation.Cycles(
                    keys,
                    parentTrail,
                    trail,
                    Optional.of(mark).filter(_ -> onCycle == OnCycle.MARK)));
    return new Relation.Recursion(
        id,
        kind,
        anchor,
        union(steps),
        Lists.concat(columns, List.of(level, parent, parentTrail)),
        cycles,
        Optional.of(number));
  }

  /** A recursion whose rows know nothing of their ancestors. */
  public Relation buildPlain(
      RecursionKind kind, Relation anchor, List<Relation> steps, List<Attribute> columns) {
    return new Relation.Recursion(
        id, kind, anchor, union(steps), columns, Optional.empty(), Optional.empty());
  }

  /** Adds each row's place in depth-first order, given the rows in the order of siblings. */
  public Relation.Traverse traverse(Relation rows, boolean skipsMarked) {
    return new Relation.Traverse(
        rows,
        number,
        parent,
        Optional.of(mark).filter(_ -> skipsMarked),
        context.newAttribute("PLACE", SqlType.NUMBER),
        context.newAttribute(Namespace.IS_LEAF, SqlType.NUMBER),
        context.newAttribute(Namespace.IS_CYCLE, SqlType.NUMBER));
  }

  /** The rows sorted by keys, which may be none, that the binder sees on them. */
  public static Relation sorted(
      Relation rows,
      List<Relation.Ordering> first,
      List<Query.SortKey> keys,
      ExpressionBinder binder) {
    List<Relation.Assignment> values = new ArrayList<>();
    List<Relation.Ordering> order = new ArrayList<>(first);
    for (Query.SortKey key : keys) {
      values.add(binder.assign(key.expression(), binder.bind(key.expression())));
      order.add(
          new Relation.Ordering(values.getLast().attribute(), key.descending(), key.nullsFirst()));
    }
    return order.isEmpty() ? rows : new Relation.Sort(Relations.extend(rows, values), order);
  }

  /** The values as new attributes. */
  public Relation project(Relation rows, List<Scalar> values) {
    return new Relation.Project(
        rows,
        values.stream()
            .map(value -> new Relation.Assignment(context.newAttribute("", value.type()), value))
            .toList());
  }

  private List<Attribute> lineage(OnCycle onCycle) {
    return switch (onCycle) {
      case NOTHING -> List.of(level, number);
      case FAIL -> List.of(level, number, trail);
      case MARK -> List.of(level, number, trail, mark);
    };
  }

  private Relation union(List<Relation> steps) {
    if (steps.size() == 1) {
      return steps.getFirst();
    }
    List<Attribute> output =
        steps.getFirst().output().stream()
            .map(each -> context.newAttribute(each.label(), each.type()))
            .toList();
    return new Relation.UnionAll(steps, output);
  }
}
