package dev.phalanx.planner.bind.from;

import dev.phalanx.data.Lists;
import dev.phalanx.data.error.Position;
import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.planner.bind.QueryBinder;
import dev.phalanx.planner.bind.expression.Syntax;
import dev.phalanx.planner.bind.scope.NamedColumn;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.planner.bind.scope.Namespace;
import dev.phalanx.planner.bind.scope.RowStage;
import dev.phalanx.planner.bind.typing.Choices;
import dev.phalanx.planner.bind.typing.CommonType;
import dev.phalanx.planner.bind.typing.Comparisons;
import dev.phalanx.planner.bind.typing.Conversions;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.sql.tree.FromItem;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.QualifiedName;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Binds a join of two sources.
 *
 * @param implied what a match must satisfy beyond what the statement says
 */
record JoinBinder(
    QueryBinder queries, FromItem.JoinType type, Source left, Source right, List<Scalar> implied) {
  JoinBinder(QueryBinder queries, FromItem.JoinType type, Source left, Source right) {
    this(queries, type, left, right, List.of());
  }

  Source bind(FromItem.Matching matching, Position position) {
    return switch (matching) {
      case FromItem.Matching.Cross _ -> cross();
      case FromItem.Matching.On on
          when type == FromItem.JoinType.INNER
              && Syntax.anyMatch(on.condition(), Source::isRownum) ->
          new Source(cross().where(on.condition(), queries).rows(), names());
      case FromItem.Matching.On on -> {
        Namespace names = names();
        Scalar condition =
            queries.expressions(names, RowStage.Rows.in("ON")).condition(on.condition());
        yield new Source(join(condition), names);
      }
      case FromItem.Matching.Using using -> using(using.columns());
      case FromItem.Matching.Natural _ -> using(commonNames(position));
    };
  }

  Source cross() {
    return new Source(join(Scalars.TRUE), names());
  }

  /** Each pair of joined columns becomes one, which comes before all the others. */
  private Source using(List<Name> joined) {
    Names.requireDistinct(joined);
    List<Scalar> equalities = new ArrayList<>();
    List<Relation.Assignment> coalesced = new ArrayList<>();
    List<NamedColumn> columns = new ArrayList<>();
    Namespace names = names();
    List<NamedColumn> others = new ArrayList<>(names.columns());
    for (Name name : joined) {
      NamedColumn first = find(name, left, "left");
      NamedColumn second = find(name, right, "right");
      others.removeAll(List.of(first, second));
      equalities.add(
          Comparisons.compare(
              ComparisonOperator.EQUAL, first.value(), second.value(), name.position()));
      switch (type) {
        case INNER, LEFT -> columns.add(first);
        case RIGHT -> columns.add(second);
        case FULL -> {
          Scalar either = either(first.value(), second.value(), name.position());
          Attribute attribute =
              queries.context().newAttribute(Names.quoted(name.text()), either.type());
          coalesced.add(new Relation.Assignment(attribute, either));
          columns.add(new NamedColumn(name.text(), attribute));
        }
      }
    }
    columns.addAll(others);
    return new Source(
        Relations.extend(join(Scalars.and(equalities)), coalesced), names.withColumns(columns));
  }

  /** COALESCE keeps two CHAR columns CHAR, but only NVL converts between families. */
  private static Scalar either(Scalar first, Scalar second, Position position) {
    return Conversions.typed(
        CommonType.of(first.type(), second.type()).isPresent()
            ? Choices.coalesce(List.of(first, second), position)
            : Choices.nvl(first, second, position));
  }

  private static NamedColumn find(Name name, Source source, String side) {
    QualifiedName column = new QualifiedName(List.of(name.text()), name.position());
    return source
        .names()
        .find(column)
        .orElseThrow(
            () -> Names.invalid(column, " (the join's " + side + " side has no such column)"));
  }

  private List<Name> commonNames(Position position) {
    Set<String> onRight =
        right.names().columns().stream().map(NamedColumn::name).collect(Collectors.toSet());
    return left.names().columns().stream()
        .map(NamedColumn::name)
        .filter(onRight::contains)
        .distinct()
        .map(name -> new Name(name, position))
        .toList();
  }

  private Namespace names() {
    return left.names().followedBy(right.names());
  }

  private Relation join(Scalar written) {
    Scalar condition = Scalars.and(Lists.concat(implied, Scalars.conjuncts(written)));
    return switch (type) {
      case INNER ->
          new Relation.Join(Relation.JoinKind.INNER, left.rows(), right.rows(), condition);
      case LEFT -> new Relation.Join(Relation.JoinKind.LEFT, left.rows(), right.rows(), condition);
      case RIGHT -> new Relation.Join(Relation.JoinKind.LEFT, right.rows(), left.rows(), condition);
      case FULL -> new Relation.Join(Relation.JoinKind.FULL, left.rows(), right.rows(), condition);
    };
  }
}
