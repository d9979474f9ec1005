package dev.phalanx.cli.tpch;

import io.trino.tpch.TpchColumn;
import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;

/** One TPC-H table as a file of delimited text. */
record TableFile<E extends TpchEntity>(TpchTable<E> table, Generator<E> generator) {
  /** Yields one of several consecutive parts of a table, counting from 1. */
  interface Generator<E> {
    Iterable<E> rows(int part, int parts);
  }

  String createStatement() {
    return table.getColumns().stream()
        .map(column -> column.getColumnName() + " " + sqlType(column) + " NOT NULL")
        .collect(Collectors.joining(", ", "CREATE TABLE " + table.getTableName() + " (", ")"));
  }

  String copyStatement(Path directory) {
    return "COPY %s FROM '%s' (FORMAT CSV, DELIMITER '|', HEADER FALSE)"
        .formatted(table.getTableName(), path(directory).toString().replace("'", "''"));
  }

  /** Generates a few parts at a time, and appends them in order. */
  void write(Path directory, int parts) throws IOException {
    try (OutputStream out = Files.newOutputStream(path(directory))) {
      var texts =
          IntStream.rangeClosed(1, parts)
              .boxed()
              .gather(
                  Gatherers.mapConcurrent(
                      2 * Runtime.getRuntime().availableProcessors(),
                      part -> text(generator.rows(part, parts))))
              .iterator();
      while (texts.hasNext()) {
        out.write(texts.next());
      }
    }
  }

  private Path path(Path directory) {
    return directory.resolve(table.getTableName() + ".csv");
  }

  private static String sqlType(TpchColumn<?> column) {
    return switch (column.getType().getBase()) {
      case IDENTIFIER -> "BIGINT";
      case INTEGER -> "INTEGER";
      case DOUBLE -> "DECIMAL(15,2)";
      case DATE -> "DATE";
      case VARCHAR -> "VARCHAR(" + column.getType().getPrecision().orElseThrow() + ")";
    };
  }

  /** The generator's own {@code toLine} is several times slower: it uses format strings. */
  private byte[] text(Iterable<E> rows) {
    StringBuilder text = new StringBuilder();
    for (E row : rows) {
      for (TpchColumn<E> column : table.getColumns()) {
        append(text, column, row).append('|');
      }
      text.setCharAt(text.length() - 1, '\n');
    }
    return text.toString().getBytes(StandardCharsets.UTF_8);
  }

  private StringBuilder append(StringBuilder text, TpchColumn<E> column, E row) {
    return switch (column.getType().getBase()) {
      case IDENTIFIER -> text.append(column.getIdentifier(row));
      case INTEGER -> text.append(column.getInteger(row));
      case DOUBLE -> text.append(BigDecimal.valueOf(Math.round(column.getDouble(row) * 100), 2));
      case DATE -> text.append(LocalDate.ofEpochDay(column.getDate(row)));
      case VARCHAR -> text.append(column.getString(row));
    };
  }
}
