package dev.phalanx.planner.bind.object;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.error.Position;
import dev.phalanx.function.CheckGuard;
import dev.phalanx.planner.bind.scope.BoundQuery;
import dev.phalanx.planner.bind.scope.NamedColumn;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.object.View;
import dev.phalanx.storage.source.ColumnDefinition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A view whose rows are rows of one table, picked and projected, so that it can be written. */
public final class WritableView {
  private static final ErrorCode CHECK_OPTION_VIOLATED = new ErrorCode(1402);
  private static final ErrorCode NOT_A_COLUMN = new ErrorCode(1733);
  private static final ErrorCode READ_ONLY = new ErrorCode(42399);

  private final View view;
  private final List<NamedColumn> columns;
  private final Position position;

  /** The filters and projections, from the scan upward. */
  private final List<Relation> steps = new ArrayList<>();

  /** What CHECK OPTION demands of a written row. */
  private final List<Scalar> conditions = new ArrayList<>();

  /** Each attribute of the steps, as a scalar on those of the scan. */
  private final Map<Attribute, Scalar> definitions = new HashMap<>();

  private final Set<View> views = new LinkedHashSet<>();

  private final Relation.Scan scan;

  /** Fails unless the view, whose expansion the query is, can be written. */
  public WritableView(View view, BoundQuery query, ViewUses uses, Position position) {
    this.view = view;
    this.position = position;
    columns = query.columns();
    scan = descend(query.relation(), uses, /* isChecked= */ false);
  }

  public Table table() {
    return (Table) scan.source();
  }

  /** This view, and then each that lies between it and the table. */
  public List<View> views() {
    return List.copyOf(views);
  }

  public List<String> columnNames() {
    return columns.stream().map(NamedColumn::name).toList();
  }

  /** The table's column behind one of the view's. */
  public ColumnDefinition column(int index) {
    int stored = storedPosition(columns.get(index));
    if (stored < 0) {
      throw NOT_A_COLUMN.error(
          "virtual column not allowed here: %s of view %s is an expression, so leave it out"
              .formatted(Names.quoted(columns.get(index).name()), view.name()),
          position);
    }
    return table().columns().get(stored);
  }

  public List<NamedColumn> columns() {
    return columns;
  }

  /** Has the attributes that {@link #over} expects: the table's columns first. */
  public Relation.Scan scan() {
    return scan;
  }

  /** The rows of the table that the view shows, with the view's attributes added to theirs. */
  public Relation over(Relation stored) {
    Relation rows = stored;
    for (Relation step : steps) {
      if (step instanceof Relation.Filter filter) {
        rows = new Relation.Filter(rows, filter.condition());
      } else if (step instanceof Relation.Project project) {
        Set<Attribute> present = new HashSet<>(rows.output());
        rows =
            Relations.extend(
                rows,
                project.assignments().stream()
                    .filter(each -> !present.contains(each.attribute()))
                    .toList());
      }
    }
    return rows;
  }

  /** A row of the table under the view's names, without the columns that are expressions. */
  public List<NamedColumn> named(List<NamedColumn> row) {
    return columns.stream()
        .filter(column -> storedPosition(column) >= 0)
        .map(column -> row.get(storedPosition(column)).named(column.name()))
        .toList();
  }

  /** Conditions on a row of the table that are true, or raise ORA-01402. */
  public List<Scalar> guards(List<NamedColumn> row) {
    if (conditions.isEmpty()) {
      return List.of();
    }
    Map<Attribute, Scalar> values = new HashMap<>();
    for (Attribute attribute : storedAttributes()) {
      values.put(attribute, row.get(values.size()).value());
    }
    Scalar holds = Scalars.substitute(Scalars.and(conditions), values);
    if (Scalars.anyMatch(holds, Scalar.Subquery.class::isInstance)) {
      throw ErrorCode.UNIMPLEMENTED.error(
          "unimplemented feature: WITH CHECK OPTION on a subquery; change the view's table instead",
          position);
    }
    CheckGuard guard =
        new CheckGuard(
            CHECK_OPTION_VIOLATED,
            "view WITH CHECK OPTION where-clause violation: "
                + view.name()
                + " would not show the row");
    Scalar passes = new Scalar.Coalesce(List.of(holds, Scalars.FALSE), SqlType.BOOLEAN);
    return List.of(new Scalar.Call(guard, List.of(passes)));
  }

  private int storedPosition(NamedColumn column) {
    return definitions.get(column.attribute()) instanceof Scalar.Reference(Attribute stored)
        ? storedAttributes().indexOf(stored)
        : -1;
  }

  private List<Attribute> storedAttributes() {
    return scan.output().subList(0, table().columns().size());
  }

  private Relation.Scan descend(Relation relation, ViewUses uses, boolean isChecked) {
    uses.viewOf(relation).ifPresent(views::add);
    View.Restriction restriction =
        uses.viewOf(relation).map(View::restriction).orElse(View.Restriction.NONE);
    if (restriction == View.Restriction.READ_ONLY) {
      throw READ_ONLY.error(
          "cannot perform a DML operation on the read-only view " + view.name(), position);
    }
    boolean checks = isChecked || restriction == View.Restriction.CHECK_OPTION;
    return switch (relation) {
      case Relation.Scan stored when stored.source() instanceof Table -> stored;
      case Relation.Sort sort -> descend(sort.input(), uses, checks);
      case Relation.Filter filter -> {
        Relation.Scan stored = descend(filter.input(), uses, checks);
        steps.add(filter);
        if (checks) {
          conditions.add(Scalars.substitute(filter.condition(), definitions));
        }
        yield stored;
      }
      case Relation.Project project -> {
        Relation.Scan stored = descend(project.input(), uses, checks);
        steps.add(project);
        for (Relation.Assignment each : project.assignments()) {
          definitions.put(each.attribute(), Scalars.substitute(each.value(), definitions));
        }
        yield stored;
      }
      case Relation.Join _ ->
          throw ErrorCode.UNIMPLEMENTED.error(
              "unimplemented feature: DML through a join view; change its table instead", position);
      default ->
          throw ErrorCode.NOT_WRITABLE.error(
              "data manipulation operation not legal on view "
                  + view.name()
                  + ", whose rows are not those of one table",
              position);
    };
  }
}
