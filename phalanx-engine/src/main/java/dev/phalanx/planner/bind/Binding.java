package dev.phalanx.planner.bind;

import dev.phalanx.data.DatabaseException;
import dev.phalanx.data.ErrorCode;
import dev.phalanx.planner.bind.expression.BindValues;
import dev.phalanx.planner.bind.scope.BoundQuery;
import dev.phalanx.planner.bind.scope.NamedColumn;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.planner.logical.PlanningContext;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.storage.ColumnDefinition;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.TableSource;
import dev.phalanx.storage.source.RowsSource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What all the query blocks of one statement share. */
record Binding(
    PlanningContext context,
    Catalog catalog,
    BindValues binds,
    QueryBlocks blocks,
    StoredQueries stored) {
  private static final List<String> USER_SCHEMA = List.of("PHALANX");
  private static final List<String> SYSTEM_SCHEMA = List.of("SYS");

  /** The table of that name. One in the catalog hides DUAL, unless the schema is SYS. */
  Optional<TableSource> findTable(QualifiedName name) {
    List<String> schema = name.qualifier();
    Optional<TableSource> dual =
        Optional.<TableSource>of(RowsSource.DUAL).filter(table -> table.name().equals(name.name()));
    return Stream.concat(catalog.table(name.name()).stream(), dual.stream())
        .filter(table ->
            schema.isEmpty() || schema.equals(table instanceof Table ? USER_SCHEMA : SYSTEM_SCHEMA))
        .findFirst();
  }

  /** A table function's name without its schema, which can only be SYS. */
  static String functionName(QualifiedName name) {
    List<String> parts = name.parts();
    boolean inSystem = parts.size() > 1 && parts.subList(0, 1).equals(SYSTEM_SCHEMA);
    return String.join(".", inSystem ? parts.subList(1, parts.size()) : parts);
  }

  /** The error for a table that was not found, where these queries have names as well. */
  DatabaseException noSuchTable(QualifiedName name, Collection<String> queryNames) {
    List<String> candidates = new ArrayList<>(queryNames);
    candidates.addAll(catalog.tableNames());
    String cure =
        name.qualifier().isEmpty() || name.qualifier().equals(USER_SCHEMA)
            ? Names.suggestion(name.name(), candidates)
            : " (tables are in the schema PHALANX, and the system's views in SYS)";
    return ErrorCode.NO_SUCH_TABLE.error(
        "table or view %s does not exist%s".formatted(Names.quoted(name.parts()), cure),
        name.position());
  }

  /** A scan of all the source's columns. */
  BoundQuery scan(TableSource source, String alias) {
    List<NamedColumn> columns = new ArrayList<>();
    for (ColumnDefinition column : source.columns()) {
      String label = Names.quoted(alias, column.name());
      columns.add(new NamedColumn(column.name(), context.newAttribute(label, column.type())));
    }
    List<Integer> positions = IntStream.range(0, columns.size()).boxed().toList();
    return new BoundQuery(
        new Relation.Scan(
            source, alias, NamedColumn.attributes(columns), positions, Optional.empty()),
        List.copyOf(columns));
  }
}
