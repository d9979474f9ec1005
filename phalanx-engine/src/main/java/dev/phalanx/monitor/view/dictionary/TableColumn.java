package dev.phalanx.monitor.view.dictionary;

import dev.phalanx.data.SqlType;
import dev.phalanx.monitor.view.ViewContext;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.object.ExternalTable;
import dev.phalanx.storage.object.View;
import dev.phalanx.storage.source.ColumnDefinition;
import dev.phalanx.storage.source.ColumnStatistics;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/** A column of a table or, without one, of a view or an external table. */
record TableColumn(
    ObjectName owner, int index, ColumnDefinition definition, Optional<Table> table) {
  static List<TableColumn> all(ViewContext context) {
    List<TableColumn> all = new ArrayList<>();
    for (Table table : DictionaryViews.sharedTables(context)) {
      add(all, table.fullName(), table.columns(), Optional.of(table));
    }
    for (View view : context.objects(View.class)) {
      add(
          all,
          view.name(),
          context.dictionary().viewColumns().apply(view).orElse(List.of()),
          Optional.empty());
    }
    for (ExternalTable table : FileViews.tables(context)) {
      add(all, table.name(), table.columns(), Optional.empty());
    }
    return all;
  }

  SqlType type() {
    return definition.type();
  }

  @Nullable Long measure(ToDoubleBiFunction<Table, ColumnStatistics> figure) {
    return table
        .map(stored ->
            DictionaryViews.statistic(() -> figure.applyAsDouble(stored, stored.statistics(index))))
        .orElse(null);
  }

  private static void add(
      List<TableColumn> all,
      ObjectName owner,
      List<ColumnDefinition> columns,
      Optional<Table> table) {
    for (int index = 0; index < columns.size(); index++) {
      all.add(new TableColumn(owner, index, columns.get(index), table));
    }
  }
}
