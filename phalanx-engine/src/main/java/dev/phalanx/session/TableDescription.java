package dev.phalanx.session;

import dev.phalanx.monitor.view.SystemView;
import dev.phalanx.storage.ColumnDefinition;
import dev.phalanx.storage.Table;
import java.util.List;

/** A table, or a view of the system such as V$PARAMETER. */
public record TableDescription(String name, Kind kind, List<ColumnDefinition> columns) {
  public enum Kind {
    TABLE,
    SYSTEM_VIEW
  }

  static TableDescription of(Table table) {
    return new TableDescription(table.name(), Kind.TABLE, table.columns());
  }

  static TableDescription of(SystemView<?> view) {
    return new TableDescription(view.name(), Kind.SYSTEM_VIEW, view.columns());
  }
}
