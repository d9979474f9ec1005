package dev.phalanx.session.object;

import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.catalog.TableDefinition;
import dev.phalanx.storage.partition.Level;
import dev.phalanx.storage.partition.Partition;
import dev.phalanx.storage.partition.Partitioning;
import dev.phalanx.storage.partition.Subpartitioning;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The PARTITION BY clause of a table, as Oracle prints it. Intervals' partitions are left to the
 * rows.
 */
record PartitionText(TableDefinition table, Partitioning partitioning) {
  /** Empty if the table has no partitions. */
  static String of(TableDefinition table) {
    return table
        .partitioning()
        .map(partitioning -> new PartitionText(table, partitioning).clause())
        .orElse("");
  }

  private String clause() {
    return "\n  PARTITION BY "
        + partitioning.method()
        + " "
        + key(Level.PARTITION)
        + partitioning.interval().map(interval -> " INTERVAL (" + interval + ")").orElse("")
        + partitioning.subpartitioning().map(this::secondLevel).orElse("")
        + partitioning.partitions().stream()
            .filter(partition -> !partition.isOfInterval())
            .map(this::partition)
            .collect(Collectors.joining(",\n ", "\n (", ")"));
  }

  private String secondLevel(Subpartitioning second) {
    return "\n  SUBPARTITION BY HASH "
        + key(Level.SUBPARTITION)
        + (second.template().isEmpty()
            ? " SUBPARTITIONS " + second.count()
            : "\n  SUBPARTITION TEMPLATE" + subpartitions(second.template()));
  }

  private String partition(Partition partition) {
    String values =
        switch (partitioning.method()) {
          case RANGE -> " VALUES LESS THAN (" + table.keyText(partition.values()) + ")";
          case LIST ->
              " VALUES ("
                  + (partition.values().isEmpty() ? "DEFAULT" : table.keyText(partition.values()))
                  + ")";
          case HASH -> "";
        };
    return "PARTITION "
        + ObjectName.quoted(partition.name())
        + values
        + subpartitions(partition.subpartitionNames());
  }

  private static String subpartitions(List<String> names) {
    return names.isEmpty()
        ? ""
        : names.stream()
            .map(name -> "SUBPARTITION " + ObjectName.quoted(name))
            .collect(Collectors.joining(", ", " (", ")"));
  }

  private String key(Level level) {
    return table.keyColumns(level).stream()
        .map(column -> ObjectName.quoted(table.columns().get(column).name()))
        .collect(Collectors.joining(", ", "(", ")"));
  }
}
