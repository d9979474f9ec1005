package dev.phalanx.planner.bind;

import dev.phalanx.data.ErrorCode;
import dev.phalanx.data.Position;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.Values;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.planner.bind.expression.Arity;
import dev.phalanx.planner.bind.expression.BindValues;
import dev.phalanx.planner.bind.scope.BoundQuery;
import dev.phalanx.planner.bind.scope.NamedColumn;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.planner.bind.scope.Namespace;
import dev.phalanx.planner.bind.typing.Conversions;
import dev.phalanx.planner.hint.QueryBlock;
import dev.phalanx.planner.hint.read.DegreeHints;
import dev.phalanx.planner.hint.read.HintReading;
import dev.phalanx.planner.logical.Attribute;
import dev.phalanx.planner.logical.BoundStatement;
import dev.phalanx.planner.logical.Origins;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.logical.Scalars;
import dev.phalanx.runtime.Degree;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.Hint;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Query;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.ColumnDefinition;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.TableSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Binds one statement. It raises every error that the statement's text and the tables' definitions
 * suffice to find, and reads neither rows nor statistics.
 */
public final class Binder {
  private static final ErrorCode NOT_WRITABLE = new ErrorCode(1732);

  private final PlanningContext context;
  private final Binding binding;
  private final QueryBinder queries;
  private final List<Hint> patch;

  /** The bind values are boxed as {@link Values} describes, one for each placeholder in order. */
  public Binder(PlanningContext context, Catalog catalog, List<@Nullable Object> bindValues) {
    this(context, catalog, bindValues, List.of());
  }

  /**
   * A binder for a statement with a SQL patch, whose hints count as written in the top query block
   * and prevail over those that are.
   */
  public Binder(
      PlanningContext context,
      Catalog catalog,
      List<@Nullable Object> bindValues,
      List<Hint> patch) {
    this.context = context;
    this.patch = patch;
    binding =
        new Binding(
            context, catalog, new BindValues(bindValues), new QueryBlocks(), new StoredQueries());
    queries = new QueryBinder(binding, Map.of(), null);
  }

  public BoundStatement bindQuery(Query query) {
    QueryBlock top = binding.blocks().top(query, List.of());
    return finish(top, queries.bind(query), Optional.empty());
  }

  /** The binder for the defaults and checks of a table that has, or will have, these columns. */
  public RuleBinder rules(String table, List<ColumnDefinition> columns) {
    return new RuleBinder(queries, table, columns);
  }

  /** A query that has one row if the condition is false for any row of the table, and else none. */
  public BoundStatement bindViolations(Table table, Expression condition) {
    BoundQuery scan = binding.scan(table, table.name());
    Scalar holds = rules(table.name(), table.columns()).condition(condition, scan.columns());
    QueryBlock top = new QueryBlock(QueryBlock.Kind.SEL, condition.position(), List.of());
    Relation violations = new Relation.Filter(scan.relation(), new Scalar.Not(holds));
    Attribute found = context.newAttribute("VIOLATED", SqlType.BOOLEAN);
    Relation answer =
        new Relation.Project(
            new Relation.Limit(violations, 0, 1),
            List.of(new Relation.Assignment(found, Scalars.TRUE)));
    return finish(
        top,
        new BoundQuery(answer, List.of(new NamedColumn(found.label(), found))),
        Optional.empty());
  }

  public BoundStatement bindInsert(Statement.Insert insert) {
    Table table = writable(insert.table());
    List<ColumnDefinition> targets = targets(table, insert.columns());
    BoundQuery rows =
        insert.source() instanceof Query.ValueRows values
            ? new ValuesBinder(queries).bindAssigned(values, table.name(), targets)
            : assigned(insert.source(), table.name(), targets);
    QueryBlock top = new QueryBlock(QueryBlock.Kind.INS, insert.table().position(), insert.hints());
    top.declare(table.name(), table.name());
    return insertInto(top, table, targets, rows);
  }

  /**
   * Binds COPY.
   *
   * @param rows values of the named columns' types, in their order
   * @param columns empty for all of the table's; the others become NULL
   */
  public BoundStatement bindLoad(TableSource rows, String table, List<String> columns) {
    Position start = new Position(1, 1);
    Table target = writable(new QualifiedName(List.of(table), start));
    List<Name> names = columns.stream().map(column -> new Name(column, start)).toList();
    QueryBlock top = new QueryBlock(QueryBlock.Kind.INS, start, List.of());
    return insertInto(top, target, targets(target, names), binding.scan(rows, rows.name()));
  }

  public BoundStatement bindDelete(Statement.Delete delete) {
    Table table = writable(delete.table());
    String alias = delete.alias() == null ? table.name() : delete.alias().text();
    List<NamedColumn> columns = binding.scan(table, alias).columns();
    Attribute rowId = context.newAttribute(Names.quoted(alias) + ".ROWID", SqlType.INTEGER);
    List<Attribute> attributes = new ArrayList<>(NamedColumn.attributes(columns));
    attributes.add(rowId);
    List<Integer> positions =
        IntStream.concat(IntStream.range(0, columns.size()), IntStream.of(Table.ROW_ID))
            .boxed()
            .toList();
    Relation scan = new Relation.Scan(table, alias, attributes, positions, Optional.empty());
    QueryBlock top = new QueryBlock(QueryBlock.Kind.DEL, delete.table().position(), delete.hints());
    Source source =
        new Source(
            Origins.within(scan, top.declare(alias, table.name())), Namespace.of(alias, columns));
    Relation doomed =
        Relations.select(source.where(delete.where(), queries).rows(), List.of(rowId));
    return finish(
        top,
        new BoundQuery(
            Origins.within(doomed, top.whole()), List.of(new NamedColumn("ROWID", rowId))),
        write(PlanNode.WriteKind.DELETE, table.name(), table.degree()));
  }

  /** The new table's columns have the result's names and the types of its attributes. */
  public BoundStatement bindCreateAs(Statement.CreateTableAs create) {
    QueryBlock top = binding.blocks().top(create.query(), create.hints());
    BoundQuery query = queries.bind(create.query());
    List<Name> names =
        create.columns().isEmpty()
            ? storableNames(query.columns(), create.query().position())
            : create.columns().stream().map(Statement.QueryColumn::name).toList();

    Degree degree = Objects.requireNonNullElse(create.degree(), Degree.SERIAL);
    return finish(
        top, query.renamed(names), write(PlanNode.WriteKind.CREATE, create.table().name(), degree));
  }

  /** The columns' names, with one made up for each expression that has no alias. */
  private static List<Name> storableNames(List<NamedColumn> columns, Position position) {
    Set<String> taken = columns.stream().map(NamedColumn::name).collect(Collectors.toSet());
    List<Name> names = new ArrayList<>();
    for (NamedColumn column : columns) {
      String name = column.name();
      if (column.anonymous()) {
        name = ValuesBinder.columnName(names.size());
        while (taken.contains(name)) {
          name += "_";
        }
      }
      names.add(new Name(name, position));
    }
    return names;
  }

  private Table writable(QualifiedName name) {
    TableSource source =
        binding.findTable(name).orElseThrow(() -> binding.noSuchTable(name, List.of()));
    if (source instanceof Table table) {
      return table;
    }
    throw NOT_WRITABLE.error(
        Names.quoted(name.name()) + " belongs to the system, and can only be read",
        name.position());
  }

  /** The columns that a statement lists, or all of them if it lists none. */
  private static List<ColumnDefinition> targets(Table table, List<Name> names) {
    if (names.isEmpty()) {
      return table.columns();
    }
    Names.requireDistinct(names);
    List<String> declared = table.columns().stream().map(ColumnDefinition::name).toList();
    List<ColumnDefinition> targets = new ArrayList<>();
    for (Name name : names) {
      int index = declared.indexOf(name.text());
      if (index < 0) {
        throw Names.invalid(
            new QualifiedName(List.of(name.text()), name.position()),
            Names.suggestion(name.text(), declared));
      }
      targets.add(table.columns().get(index));
    }
    return targets;
  }

  private BoundQuery assigned(Query source, String table, List<ColumnDefinition> targets) {
    BoundQuery query = queries.bind(source);
    Arity.require(targets.size(), query.columns().size(), source.position());
    List<Scalar> values = new ArrayList<>();
    for (int index = 0; index < targets.size(); index++) {
      Scalar value = query.columns().get(index).value();
      values.add(Conversions.assigned(value, table, targets.get(index), source.position()));
    }
    return query.converted(values, context);
  }

  /** Inserts rows that have a value for each target, with NULL in the table's other columns. */
  private BoundStatement insertInto(
      QueryBlock top, Table table, List<ColumnDefinition> targets, BoundQuery rows) {
    List<Relation.Assignment> assignments = new ArrayList<>();
    List<NamedColumn> columns = new ArrayList<>();
    for (ColumnDefinition column : table.columns()) {
      int index = targets.indexOf(column);
      Attribute attribute =
          index < 0
              ? context.newAttribute("NULL", column.type())
              : rows.columns().get(index).attribute();
      Scalar value = index < 0 ? new Scalar.Literal(null, column.type()) : attribute.reference();
      assignments.add(new Relation.Assignment(attribute, value));
      columns.add(new NamedColumn(column.name(), attribute));
    }
    return finish(
        top,
        new BoundQuery(new Relation.Project(rows.relation(), assignments), columns),
        write(PlanNode.WriteKind.INSERT, table.name(), table.degree()));
  }

  private static Optional<BoundStatement.Write> write(
      PlanNode.WriteKind kind, String table, Degree degree) {
    return Optional.of(new BoundStatement.Write(kind, table, degree));
  }

  private BoundStatement finish(
      QueryBlock top, BoundQuery query, Optional<BoundStatement.Write> write) {
    HintReading.read(binding.blocks().with(top), top, patch, context.hints());
    DegreeHints degrees = new DegreeHints(context.hints());
    return new BoundStatement(
        degrees.applyToScans(binding.stored().attachTo(query.relation())),
        query.columns().stream().map(NamedColumn::name).toList(),
        write,
        degrees.ofStatement());
  }
}
