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
import dev.phalanx.storage.TableSource;
import dev.phalanx.storage.source.RowsSource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What all the query blocks of one statement share. */
record Binding(
    PlanningContext context, Catalog catalog, BindValues binds, Hints hints, StoredQueries stored) {
  /** The table of that name. One in the catalog hides DUAL. */
  Optional<TableSource> findTable(QualifiedName name) {
    return catalog
        .table(name.name())
        .or(() ->
            Optional.<TableSource>of(RowsSource.DUAL)
                .filter(dual -> dual.name().equals(name.name())));
  }

  /** The error for a table that was not found, where these queries have names as well. */
  DatabaseException noSuchTable(QualifiedName name, Collection<String> queryNames) {
    List<String> candidates = new ArrayList<>(queryNames);
    candidates.addAll(catalog.tableNames());
    return ErrorCode.NO_SUCH_TABLE.error(
        "table or view %s does not exist%s"
            .formatted(Names.quoted(name.parts()), Names.suggestion(name.name(), candidates)),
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
