package dev.phalanx.planner.bind.from;

import dev.phalanx.data.Lists;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.planner.bind.QueryBinder;
import dev.phalanx.planner.bind.scope.BoundQuery;
import dev.phalanx.planner.bind.scope.NamedColumn;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.planner.bind.typing.CommonType;
import dev.phalanx.planner.bind.typing.Conversions;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.rewrite.algebra.Conditions;
import dev.phalanx.sql.tree.FromItem;
import dev.phalanx.sql.tree.Name;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** Binds UNPIVOT: each row is repeated once for every group of its columns. */
record UnpivotBinder(QueryBinder queries, FromItem.Unpivot unpivot, Source input) {
  private static final ErrorCode WRONG_COUNT = new ErrorCode(56903);

  BoundQuery bind() {
    Names.requireDistinct(Lists.concat(unpivot.labels(), unpivot.measures()));
    List<NamedColumn> others = new ArrayList<>(input.names().columns());
    List<List<Scalar>> varying = new ArrayList<>();
    for (FromItem.Unpivoted group : unpivot.groups()) {
      requireCount(unpivot.measures(), group.columns().size(), group);
      List<Scalar> row = labels(group);
      for (Name name : group.columns()) {
        NamedColumn column = PivotBinder.column(name, input);
        others.remove(column);
        row.add(column.value());
      }
      varying.add(row);
    }
    List<NamedColumn> columns = new ArrayList<>();
    for (NamedColumn other : others) {
      columns.add(other.heldBy(newAttribute(other.name(), other.attribute().type())));
    }
    List<Name> added = Lists.concat(unpivot.labels(), unpivot.measures());
    for (int index = 0; index < added.size(); index++) {
      String name = added.get(index).text();
      columns.add(
          new NamedColumn(name, newAttribute(name, commonType(added.get(index), varying, index))));
    }
    List<Attribute> output = NamedColumn.attributes(columns);
    List<List<Scalar>> projections = new ArrayList<>();
    for (List<Scalar> values : varying) {
      List<Scalar> row = new ArrayList<>();
      others.forEach(other -> row.add(other.attribute().reference()));
      values.forEach(value ->
          row.add(Conversions.implicit(value, output.get(row.size()).type(), unpivot.position())));
      projections.add(row);
    }
    Relation rows = new Relation.Expand(input.rows(), output, projections);
    List<Scalar> present =
        output.subList(output.size() - unpivot.measures().size(), output.size()).stream()
            .<Scalar>map(measure -> new Scalar.Not(new Scalar.IsNull(measure.reference())))
            .toList();
    return new BoundQuery(
        unpivot.includeNulls() ? rows : new Relation.Filter(rows, Conditions.or(present)), columns);
  }

  /** Without AS, every label is made of the names of the group's columns. */
  private List<Scalar> labels(FromItem.Unpivoted group) {
    if (group.labels().isEmpty()) {
      String text = group.columns().stream().map(Name::text).collect(Collectors.joining("_"));
      Scalar label = new Scalar.Literal(text, SqlType.VARCHAR2);
      return new ArrayList<>(Collections.nCopies(unpivot.labels().size(), label));
    }
    requireCount(unpivot.labels(), group.labels().size(), group);
    List<Scalar> labels = new ArrayList<>();
    group.labels().forEach(label -> labels.add(PivotBinder.constant(label, queries)));
    return labels;
  }

  private static SqlType commonType(Name name, List<List<Scalar>> rows, int column) {
    SqlType type = SqlType.NULL;
    for (List<Scalar> row : rows) {
      SqlType earlier = type;
      SqlType next = row.get(column).type();
      type =
          CommonType.of(earlier, next)
              .orElseThrow(() ->
                  ErrorCode.DIFFERENT_TYPES.error(
                      "UNPIVOT puts both %s and %s into %s; CAST one to the other"
                          .formatted(earlier, next, Names.quoted(name.text())),
                      name.position()));
    }
    return Conversions.typed(type);
  }

  private Attribute newAttribute(String name, SqlType type) {
    return queries.context().newAttribute(Names.quoted(name), type);
  }

  private static void requireCount(List<Name> columns, int count, FromItem.Unpivoted group) {
    if (count != columns.size()) {
      throw WRONG_COUNT.error(
          "UNPIVOT needs a list of %d here, not of %d".formatted(columns.size(), count),
          group.columns().getFirst().position());
    }
  }
}
