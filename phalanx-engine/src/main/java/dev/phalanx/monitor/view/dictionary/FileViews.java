package dev.phalanx.monitor.view.dictionary;

import dev.phalanx.monitor.view.SystemView;
import dev.phalanx.monitor.view.ViewColumn;
import dev.phalanx.monitor.view.ViewContext;
import dev.phalanx.storage.object.Directory;
import dev.phalanx.storage.object.ExternalTable;
import dev.phalanx.storage.object.Schemas;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The dictionary's views of directories and external tables. */
public final class FileViews {
  private static final SystemView<Directory> DIRECTORIES =
      new SystemView<>(
          "ALL_DIRECTORIES",
          context -> Directory.all(context.snapshot().objects()),
          List.of(
              ViewColumn.text("OWNER", 128, _ -> Schemas.SYSTEM),
              ViewColumn.text("DIRECTORY_NAME", 128, Directory::name),
              ViewColumn.text("DIRECTORY_PATH", 4000, Directory::path)));

  private static final SystemView<ExternalTable> TABLES =
      new SystemView<>(
          "EXTERNAL_TABLES",
          FileViews::tables,
          List.of(
              ViewColumn.text("TABLE_NAME", 128, table -> table.name().name()),
              ViewColumn.text("TYPE_OWNER", 3, _ -> Schemas.SYSTEM),
              ViewColumn.text("TYPE_NAME", 128, table -> table.access().driver()),
              ViewColumn.text("DEFAULT_DIRECTORY_OWNER", 3, _ -> Schemas.SYSTEM),
              ViewColumn.text("DEFAULT_DIRECTORY_NAME", 128, table -> table.access().directory()),
              ViewColumn.text("REJECT_LIMIT", 40, table -> table.access().rejectLimit()),
              ViewColumn.text("ACCESS_TYPE", 7, _ -> "CLOB"),
              ViewColumn.longText("ACCESS_PARAMETERS", table -> table.access().parameters())));

  private static final SystemView<Placed> LOCATIONS =
      new SystemView<>(
          "EXTERNAL_LOCATIONS",
          context ->
              tables(context).stream()
                  .flatMap(table ->
                      table.access().locations().stream().map(each -> new Placed(table, each)))
                  .toList(),
          List.of(
              ViewColumn.text("TABLE_NAME", 128, row -> row.table().name().name()),
              ViewColumn.text("LOCATION", 4000, row -> row.location().file()),
              ViewColumn.text("DIRECTORY_OWNER", 3, _ -> Schemas.SYSTEM),
              ViewColumn.text(
                  "DIRECTORY_NAME", 128, row -> row.table().access().directoryOf(row.location()))));

  private record Placed(ExternalTable table, ExternalTable.Location location) {}

  private FileViews() {}

  public static Stream<SystemView<?>> all() {
    return Stream.of(
            Stream.<SystemView<?>>of(DIRECTORIES, DIRECTORIES.alsoNamed("DBA_DIRECTORIES")),
            TABLES.asDictionaryViews(table -> table.name().schema()),
            LOCATIONS.asDictionaryViews(row -> row.table().name().schema()))
        .flatMap(Function.identity());
  }

  static List<ExternalTable> tables(ViewContext context) {
    return context.objects(ExternalTable.class);
  }
}
