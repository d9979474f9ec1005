package dev.phalanx.planner.bind.write;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.error.Position;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.planner.bind.Binding;
import dev.phalanx.planner.bind.QueryBinder;
import dev.phalanx.planner.bind.RuleBinder;
import dev.phalanx.planner.bind.ViewBinder;
import dev.phalanx.planner.bind.expression.ExpressionBinder;
import dev.phalanx.planner.bind.from.Source;
import dev.phalanx.planner.bind.object.WritableView;
import dev.phalanx.planner.bind.scope.BoundQuery;
import dev.phalanx.planner.bind.scope.NamedColumn;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.planner.bind.scope.Namespace;
import dev.phalanx.planner.bind.typing.Conversions;
import dev.phalanx.planner.hint.QueryBlock;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.BoundStatement;
import dev.phalanx.planner.logical.Origins;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.sql.Parser;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.object.View;
import dev.phalanx.storage.source.ColumnDefinition;
import dev.phalanx.storage.source.TableSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The table whose rows a statement changes, under the name by which the statement knows it.
 *
 * @param view through which the statement sees it
 */
public record TargetTable(
    QueryBinder queries, Table table, String alias, Optional<WritableView> view) {
  private static final ErrorCode IDENTITY_INSERTED = new ErrorCode(32795);
  private static final ErrorCode IDENTITY_UPDATED = new ErrorCode(32796);
  private static final ErrorCode VIRTUAL_INSERTED = new ErrorCode(54013);
  private static final ErrorCode VIRTUAL_UPDATED = new ErrorCode(54017);

  /** The rows, with their ids and the table's own columns, for which no name need stand. */
  record Rows(Source source, Attribute id, List<NamedColumn> columns) {}

  public static TargetTable find(QueryBinder queries, QualifiedName name, @Nullable Name alias) {
    Binding binding = queries.binding();
    String visible = alias == null ? name.name() : alias.text();
    Optional<View> view = binding.findView(name);
    if (view.isPresent()) {
      BoundQuery rows = new ViewBinder(binding, view.get(), name.position()).expand(visible);
      WritableView writable = new WritableView(view.get(), rows, binding.views(), name.position());
      return new TargetTable(queries, writable.table(), visible, Optional.of(writable));
    }
    TableSource source =
        binding.findTable(name).orElseThrow(() -> binding.noSuchTable(name, List.of()));
    if (source instanceof Table table) {
      return new TargetTable(queries, table, visible, Optional.empty());
    }
    throw ErrorCode.NOT_WRITABLE.error(
        Names.quoted(name.name()) + " belongs to the system, and can only be read",
        name.position());
  }

  /** Those through which the statement reaches the table, from the one that it names downward. */
  public List<View> views() {
    return view.map(WritableView::views).orElse(List.of());
  }

  static void requireInsertable(ColumnDefinition column, Position position) {
    requireStated(column, IDENTITY_INSERTED, VIRTUAL_INSERTED, position);
  }

  static void requireUpdatable(ColumnDefinition column, Position position) {
    requireStated(column, IDENTITY_UPDATED, VIRTUAL_UPDATED, position);
  }

  /** Also declares the alias in the block. */
  Rows scan(QueryBlock block) {
    Binding binding = queries.binding();
    Relation.Scan scan =
        view.map(WritableView::scan)
            .orElseGet(() -> {
              BoundQuery all = binding.scan(table, alias);
              return (Relation.Scan)
                  new Source(all.relation(), Namespace.of(alias, all.columns()))
                      .withRowId(binding.context())
                      .rows();
            });
    List<NamedColumn> columns = new ArrayList<>();
    table
        .columns()
        .forEach(column ->
            columns.add(new NamedColumn(column.name(), scan.output().get(columns.size()))));
    Attribute id = queries.context().newAttribute(Names.quoted(alias) + ".ROWID", SqlType.INTEGER);
    Relation unplaced =
        new Relation.Scan(scan.source(), alias, scan.output(), scan.columns(), Optional.empty())
            .with(id, Table.ROW_ID);
    Relation rows = Origins.within(unplaced, block.declare(alias, table.name()));
    Attribute address = scan.output().get(scan.columns().indexOf(Table.ROW_ADDRESS));
    Source source =
        new Source(
            view.map(through -> through.over(rows)).orElse(rows),
            Namespace.of(alias, view.map(WritableView::columns).orElse(columns), address));
    return new Rows(source, id, columns);
  }

  /** How the statement names the values of a row of the table. */
  Namespace names(List<NamedColumn> row) {
    return Namespace.of(alias, view.map(through -> through.named(row)).orElse(row));
  }

  /** The columns that a statement lists, or all of them if it lists none. */
  List<ColumnDefinition> columns(List<QualifiedName> names) {
    if (names.isEmpty()) {
      return view.map(through ->
              IntStream.range(0, through.columns().size()).mapToObj(through::column).toList())
          .orElse(table.columns());
    }
    List<ColumnDefinition> columns = names.stream().map(this::column).toList();
    Names.requireDistinct(
        IntStream.range(0, names.size())
            .mapToObj(index -> new Name(columns.get(index).name(), names.get(index).position()))
            .toList());
    return columns;
  }

  /** The value as the column will store it. The expression may be DEFAULT. */
  public Scalar value(ColumnDefinition column, Expression expression, ExpressionBinder binder) {
    return expression instanceof Expression.Default
        ? defaultOf(column)
        : stored(column, binder.bind(expression), expression.position());
  }

  Scalar stored(ColumnDefinition column, Scalar value, Position position) {
    requireInsertable(column, position);
    return Conversions.assigned(value, table.name(), column, position);
  }

  /** A value for each of the table's columns: the given one, or else its default. */
  List<Scalar> newRow(List<ColumnDefinition> given, List<Scalar> values) {
    Map<String, Scalar> stated = new HashMap<>();
    for (int index = 0; index < given.size(); index++) {
      stated.put(given.get(index).name(), values.get(index));
    }
    List<Scalar> row = new ArrayList<>();
    for (ColumnDefinition column : table.columns()) {
      Scalar value = stated.get(column.name());
      if (value != null && column.defaultsOnNull()) {
        value = new Scalar.Coalesce(List.of(value, defaultOf(column)), column.type());
      }
      row.add(value == null ? defaultOf(column) : value);
    }
    return row;
  }

  /** Computes a value for each of the table's columns, after the leading attributes. */
  BoundQuery project(Relation input, List<Relation.Assignment> leading, List<Scalar> row) {
    BoundQuery rows = assign(input, leading, row);
    if (table.columns().stream().noneMatch(ColumnDefinition::isVirtual)) {
      return rows;
    }
    List<Relation.Assignment> passed =
        leading.stream()
            .map(each -> new Relation.Assignment(each.attribute(), each.attribute().reference()))
            .toList();
    return assign(rows.relation(), passed, completed(ownColumns(rows)));
  }

  /**
   * The values of a row of the table, with those of the virtual columns computed from the others.
   */
  List<Scalar> completed(List<NamedColumn> row) {
    List<Scalar> values = new ArrayList<>();
    for (ColumnDefinition column : table.columns()) {
      values.add(
          column.isVirtual() ? rules().bindVirtual(column, row) : row.get(values.size()).value());
    }
    return values;
  }

  /** The guards for rows whose last columns are the table's. */
  List<Scalar> guards(BoundQuery rows) {
    return guards(ownColumns(rows));
  }

  /** The guards of the table's checks, and of the view's. */
  List<Scalar> guards(List<NamedColumn> row) {
    List<Scalar> guards = new ArrayList<>(rules().guards(table.checks(), row));
    view.ifPresent(through -> guards.addAll(through.guards(row)));
    return guards;
  }

  BoundStatement.Write write(PlanNode.WriteKind kind, List<Scalar> guards) {
    return new BoundStatement.Write(kind, table.name(), table.degree(), guards);
  }

  private static void requireStated(
      ColumnDefinition column, ErrorCode forIdentity, ErrorCode forVirtual, Position position) {
    String cure = Names.quoted(column.name()) + "; leave it out, or write DEFAULT";
    if (column.isAlwaysGenerated()) {
      throw forIdentity.error(
          "cannot give a value to the GENERATED ALWAYS identity column " + cure, position);
    }
    if (column.isVirtual()) {
      throw forVirtual.error("cannot give a value to the virtual column " + cure, position);
    }
  }

  private List<NamedColumn> ownColumns(BoundQuery rows) {
    int width = rows.columns().size();
    return rows.columns().subList(width - table.columns().size(), width);
  }

  private BoundQuery assign(Relation input, List<Relation.Assignment> leading, List<Scalar> row) {
    List<Relation.Assignment> assignments = new ArrayList<>(leading);
    List<NamedColumn> columns = new ArrayList<>();
    leading.forEach(
        each -> columns.add(new NamedColumn(each.attribute().label(), each.attribute())));
    for (int index = 0; index < row.size(); index++) {
      ColumnDefinition column = table.columns().get(index);
      Attribute attribute =
          queries.context().newAttribute(Names.quoted(column.name()), column.type());
      assignments.add(new Relation.Assignment(attribute, row.get(index)));
      columns.add(new NamedColumn(column.name(), attribute));
    }
    return new BoundQuery(new Relation.Project(input, assignments), columns);
  }

  /** That of a virtual column is a NULL, which {@link #completed} replaces. */
  private Scalar defaultOf(ColumnDefinition column) {
    return column
        .defaultText()
        .filter(_ -> !column.isVirtual())
        .map(text -> rules().bindDefault(column, Parser.parseExpression(text)))
        .orElseGet(() -> new Scalar.Literal(null, column.type()));
  }

  private RuleBinder rules() {
    Binding binding = queries.binding();
    Binding inOwnSchema = binding.in(binding.catalog().inRulesOf(table.fullName().schema()));
    return new RuleBinder(QueryBinder.outermost(inOwnSchema), table.name(), table.columns());
  }

  private ColumnDefinition column(QualifiedName name) {
    if (!name.qualifier().isEmpty() && !name.qualifier().getLast().equals(alias)) {
      throw Names.invalid(
          name, " (only the columns of " + Names.quoted(alias) + " can be changed)");
    }
    List<String> known =
        view.map(WritableView::columnNames)
            .orElseGet(() -> table.columns().stream().map(ColumnDefinition::name).toList());
    int index = known.indexOf(name.name());
    if (index < 0) {
      throw Names.invalid(name, Names.suggestion(name.name(), known));
    }
    return view.map(through -> through.column(index)).orElseGet(() -> table.columns().get(index));
  }
}
