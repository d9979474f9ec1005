package dev.phalanx.planner.bind;

import dev.phalanx.data.error.Position;
import dev.phalanx.data.value.Values;
import dev.phalanx.files.FileFunctions;
import dev.phalanx.planner.bind.expression.BindValues;
import dev.phalanx.planner.bind.object.SequenceUses;
import dev.phalanx.planner.bind.object.ViewUses;
import dev.phalanx.planner.bind.scope.BoundQuery;
import dev.phalanx.planner.bind.scope.NamedColumn;
import dev.phalanx.planner.bind.write.BoundWrite;
import dev.phalanx.planner.bind.write.ChangeBinder;
import dev.phalanx.planner.bind.write.IndexBuildBinder;
import dev.phalanx.planner.bind.write.InsertAllBinder;
import dev.phalanx.planner.bind.write.MergeBinder;
import dev.phalanx.planner.bind.write.NewTableBinder;
import dev.phalanx.planner.bind.write.TargetTable;
import dev.phalanx.planner.hint.QueryBlock;
import dev.phalanx.planner.hint.read.DegreeHints;
import dev.phalanx.planner.hint.read.HintReading;
import dev.phalanx.planner.logical.BoundStatement;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.runtime.Degree;
import dev.phalanx.sql.tree.Hint;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Query;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.catalog.constraint.IndexDefinition;
import dev.phalanx.storage.object.View;
import dev.phalanx.storage.source.ColumnDefinition;
import dev.phalanx.storage.source.TableSource;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Binds one statement. It raises every error that the statement's text and the tables' definitions
 * suffice to find, and reads neither rows nor statistics.
 */
public final class Binder {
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
            context,
            catalog,
            new BindValues(bindValues, context.peeks()),
            new QueryBlocks(),
            new StoredQueries(),
            new ViewUses(),
            new SequenceUses(context));
    queries = QueryBinder.outermost(binding);
  }

  public BoundStatement bindQuery(Query query) {
    QueryBlock top = binding.blocks().top(query, List.of());
    return finish(top, queries.bind(query), Optional.empty());
  }

  /** The binder for the defaults and checks of a table that has, or will have, these columns. */
  public RuleBinder rules(String table, List<ColumnDefinition> columns) {
    return new RuleBinder(queries, table, columns);
  }

  public PartitionBinder partitions(String table) {
    return new PartitionBinder(rules(table, List.of()));
  }

  public ViewBinder view(View view, Position position) {
    return new ViewBinder(binding, view, position);
  }

  /** The table that DML on this table or view changes. */
  public TargetTable targetOf(QualifiedName name) {
    return TargetTable.find(queries, name, null);
  }

  public BoundStatement bindInsertAll(Statement.InsertAll insert) {
    return finish(new InsertAllBinder(queries, insert).bind());
  }

  public BoundStatement bindInsert(Statement.Insert insert) {
    BoundStatement bound = finish(new ChangeBinder(queries).insert(insert));
    // A batch is serial unless it says otherwise, so that sequences number its rows in their order.
    return BindValues.batchOf(binding.binds().values()).isPresent()
            && bound.hint() instanceof BoundStatement.DegreeHint.None
        ? new BoundStatement(
            bound.rows(),
            bound.columnNames(),
            bound.write(),
            new BoundStatement.DegreeHint.Stated(Degree.SERIAL))
        : bound;
  }

  /** Binds COPY into these columns of the table. The others take their defaults. */
  public BoundStatement bindLoad(
      FileFunctions.Call files, ObjectName table, List<ColumnDefinition> columns) {
    TableSource rows = binding.catalog().files(files, columns, context.statement()).orElseThrow();
    List<String> names = columns.stream().map(ColumnDefinition::name).toList();
    return finish(new ChangeBinder(queries).load(rows, table, names));
  }

  public BoundStatement bindUpdate(Statement.Update update) {
    return finish(new ChangeBinder(queries).update(update));
  }

  public BoundStatement bindDelete(Statement.Delete delete) {
    return finish(new ChangeBinder(queries).delete(delete));
  }

  public BoundStatement bindMerge(Statement.Merge merge) {
    return finish(new MergeBinder(queries, merge).bind());
  }

  public NewTableBinder bindCreateAs(Statement.CreateTableAs create) {
    return new NewTableBinder(queries, create, this::finish);
  }

  public BoundStatement bindIndexBuild(Table table, IndexDefinition index, List<Hint> hints) {
    return finish(IndexBuildBinder.bind(binding, table, index, hints));
  }

  private BoundStatement finish(BoundWrite bound) {
    return finish(bound.top(), bound.rows(), Optional.of(bound.write()));
  }

  private BoundStatement finish(
      QueryBlock top, BoundQuery query, Optional<BoundStatement.Write> write) {
    HintReading.read(binding.blocks().with(top), top, patch, context.hints());
    DegreeHints degrees = new DegreeHints(context.hints());
    return new BoundStatement(
        degrees.applyToScans(
            binding
                .sequences()
                .place(
                    binding.stored().attachTo(query.relation(), context.hints()),
                    write.isPresent())),
        query.columns().stream().map(NamedColumn::name).toList(),
        write,
        degrees.ofStatement());
  }
}
