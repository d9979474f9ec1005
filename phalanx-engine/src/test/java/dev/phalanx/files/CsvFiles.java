package dev.phalanx.files;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Field;
import dev.phalanx.data.Selection;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.Values;
import dev.phalanx.runtime.Settings;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.storage.ColumnDefinition;
import dev.phalanx.storage.Granule;
import dev.phalanx.storage.GranuleReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes files and reads them back through a {@link CsvSource}. */
final class CsvFiles {
  private CsvFiles() {}

  static ColumnDefinition column(String name, SqlType type) {
    return new ColumnDefinition(name, type, true);
  }

  static Path write(Path directory, byte[] content) {
    try {
      return Files.write(directory.resolve("data.csv"), content);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** The rows in the file's order. Granules are read last first, as no reader may rely on order. */
  static List<List<Object>> read(CsvSource source, int batchRows) {
    List<Field> fields =
        source.columns().stream()
            .map(column -> new Field(column.type(), CsvSource.representation(column)))
            .toList();
    Batch batch = Batch.create(fields.stream().map(Field::representation).toList(), batchRows);
    List<List<Object>> all = new ArrayList<>();
    Selection live = new Selection();
    try (GranuleReader reader = source.open(StatementContext.startingNow(Settings.DEFAULTS))) {
      for (Granule granule : source.granules(1, List.of()).reversed()) {
        List<List<Object>> rows = new ArrayList<>();
        reader.start(granule);
        while (reader.next(batchRows, live)) {
          for (int column = 0; column < fields.size(); column++) {
            reader.read(column, live, batch.column(column));
          }
          for (int row = 0; row < live.count(); row++) {
            List<Object> values = new ArrayList<>();
            for (int column = 0; column < fields.size(); column++) {
              values.add(Values.read(batch.column(column), row, fields.get(column)));
            }
            rows.add(values);
          }
        }
        all.addAll(0, rows);
      }
    }
    return all;
  }
}
