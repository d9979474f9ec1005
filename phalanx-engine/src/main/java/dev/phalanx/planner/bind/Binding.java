package dev.phalanx.planner.bind;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.files.external.ExternalRows;
import dev.phalanx.function.ScalarFunction;
import dev.phalanx.planner.bind.expression.BindValues;
import dev.phalanx.planner.bind.expression.PackageFunction;
import dev.phalanx.planner.bind.expression.Routines;
import dev.phalanx.planner.bind.from.FileBinder;
import dev.phalanx.planner.bind.object.SequenceUses;
import dev.phalanx.planner.bind.object.SequenceValue;
import dev.phalanx.planner.bind.object.ViewUses;
import dev.phalanx.planner.bind.scope.BoundQuery;
import dev.phalanx.planner.bind.scope.NamedColumn;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.PartitionName;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.storage.object.Schemas;
import dev.phalanx.storage.object.View;
import dev.phalanx.storage.source.ColumnDefinition;
import dev.phalanx.storage.source.RowsSource;
import dev.phalanx.storage.source.TableSource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What all the query blocks of one statement share. */
public record Binding(
    PlanningContext context,
    Catalog catalog,
    BindValues binds,
    QueryBlocks blocks,
    StoredQueries stored,
    ViewUses views,
    SequenceUses sequences)
    implements Routines {

  private static final List<String> SYSTEM_SCHEMA = List.of(Schemas.SYSTEM);

  /** The table of that name. One in the catalog hides DUAL, unless the schema is SYS. */
  public Optional<TableSource> findTable(QualifiedName name) {
    boolean isDual =
        name.name().equals(RowsSource.DUAL.name())
            && (name.qualifier().isEmpty() || name.qualifier().equals(SYSTEM_SCHEMA));
    return catalog
        .table(name)
        .or(() -> Optional.<TableSource>of(RowsSource.DUAL).filter(_ -> isDual))
        .map(table -> part(table, name.partition()));
  }

  private TableSource part(TableSource table, @Nullable PartitionName name) {
    return name == null
        ? table
        : new PartitionBinder(new RuleBinder(QueryBinder.outermost(this), table.name(), List.of()))
            .slice(table, name);
  }

  /** The view of that name, which cannot have the partition that the name may add. */
  public Optional<View> findView(QualifiedName name) {
    Optional<View> view = catalog.view(name);
    if (view.isPresent() && name.partition() != null) {
      throw PartitionBinder.notPartitioned(name.name(), name.position());
    }
    return view;
  }

  /** The rows of the view or the table of that name. */
  public Optional<BoundQuery> read(QualifiedName name, String alias) {
    catalog.requireReadable(name);
    return findView(name)
        .map(view -> new ViewBinder(this, view, name.position()).expand(alias))
        .or(() -> findTable(name).map(table -> scan(table, alias)))
        .or(() -> readExternal(name, alias));
  }

  private Optional<BoundQuery> readExternal(QualifiedName name, String alias) {
    return catalog
        .externalTable(name, context.statement())
        .map(table -> part(table, name.partition()))
        .map(table ->
            table instanceof ExternalRows files
                ? new FileBinder(this, name.position())
                    .scanAs(files.declared(), files.name(), files, alias)
                : scan(table, alias));
  }

  boolean exists(Name name) {
    QualifiedName unqualified = new QualifiedName(List.of(name.text()), name.position());
    return catalog.view(unqualified).isPresent() || catalog.table(unqualified).isPresent();
  }

  /** For the names in a stored definition, which that catalog finds. */
  public Binding in(Catalog names) {
    return new Binding(context, names, binds.withoutVariables(), blocks, stored, views, sequences);
  }

  @Override
  public Optional<ScalarFunction> routine(QualifiedName name, int argumentCount) {
    if (SequenceValue.isNamedBy(name)) {
      if (views.isInside()) {
        throw SequenceUses.notAllowed(name.position());
      }
      sequences.note(name.position());
    }
    return catalog.routine(name, argumentCount);
  }

  @Override
  public Optional<PackageFunction> packageFunction(String name) {
    return catalog.packageFunction(name);
  }

  /** A table function's name without its schema, which can only be SYS. */
  public static String functionName(QualifiedName name) {
    List<String> parts = name.parts();
    boolean inSystem = parts.size() > 1 && parts.subList(0, 1).equals(SYSTEM_SCHEMA);
    return String.join(".", inSystem ? parts.subList(1, parts.size()) : parts);
  }

  /** The error for a table that was not found, where these queries have names as well. */
  public DatabaseException noSuchTable(QualifiedName name, Collection<String> queryNames) {
    List<String> candidates = new ArrayList<>(queryNames);
    candidates.addAll(catalog.tableNames());
    String cure =
        name.qualifier().isEmpty()
            ? Names.suggestion(name.name(), candidates)
            : " (ALL_OBJECTS lists what each schema has, and the system's views are in SYS)";
    if (name.toString().matches("(?i).+\\.(csv|tsv|parquet|gz)")) {
      cure = " (write the name of a file in single quotes)";
    }
    return ErrorCode.NO_SUCH_TABLE.error(
        "table or view %s does not exist%s%s"
            .formatted(Names.quoted(name.parts()), catalog.doubt(), cure),
        name.position());
  }

  /** A scan of all the source's columns. */
  public BoundQuery scan(TableSource source, String alias) {
    return scan(source, source.columns().stream().map(ColumnDefinition::name).toList(), alias);
  }

  /** The same, under other names. */
  public BoundQuery scan(TableSource source, List<String> names, String alias) {
    List<NamedColumn> columns = new ArrayList<>();
    for (ColumnDefinition column : source.columns()) {
      String name = names.get(columns.size());
      columns.add(
          new NamedColumn(name, context.newAttribute(Names.quoted(alias, name), column.type())));
    }
    List<Integer> positions = IntStream.range(0, columns.size()).boxed().toList();
    return new BoundQuery(
        new Relation.Scan(
            source, alias, NamedColumn.attributes(columns), positions, Optional.empty()),
        List.copyOf(columns));
  }
}
