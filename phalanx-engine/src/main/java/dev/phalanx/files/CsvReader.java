package dev.phalanx.files;

import dev.phalanx.data.Column;
import dev.phalanx.data.DatabaseException;
import dev.phalanx.data.Selection;
import dev.phalanx.data.TextColumn;
import dev.phalanx.function.TextLimit;
import dev.phalanx.runtime.Cancellation;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.storage.ColumnDefinition;
import dev.phalanx.storage.Granule;
import dev.phalanx.storage.GranuleReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One server's reader. It splits a window of records at once, then converts column by column. */
final class CsvReader implements GranuleReader {
  private final CsvFile file;
  private final CsvLayout layout;
  private final RecordBoundaries boundaries;
  private final List<ColumnDefinition> columns;
  private final Cancellation cancellation;
  private final List<FieldConverter> converters;
  private final FileWindow window;
  private final RecordScanner scanner;
  private final List<FieldCursor> cursors = new ArrayList<>();

  /** A bad record that ended the window. It waits, in case a row before it has a bad value. */
  private @Nullable DatabaseException badRecord;

  CsvReader(
      CsvFile file,
      CsvLayout layout,
      RecordBoundaries boundaries,
      List<ColumnDefinition> columns,
      StatementContext context) {
    this.file = file;
    this.layout = layout;
    this.boundaries = boundaries;
    this.columns = columns;
    cancellation = context.cancellation();
    converters =
        columns.stream().map(column -> FieldConverter.of(column, file.options(), context)).toList();
    window = new FileWindow(file);
    scanner =
        new RecordScanner(
            file,
            window,
            columns.stream().mapToLong(column -> TextLimit.of(column.type()).bytes()).sum());
    for (int column = 0; column < columns.size(); column++) {
      cursors.add(
          new FieldCursor(
              scanner,
              layout.fieldOfColumn().get(column),
              layout.width(),
              columns.get(column),
              file.options().nullText()));
    }
  }

  @Override
  public void start(Granule granule) {
    int index = ((CsvSource.Piece) granule).index();
    long from = boundaries.start(index, window, cancellation);
    scanner.moveTo(from, boundaries.start(index + 1, window, cancellation));
  }

  @Override
  public boolean next(int maxRows, Selection live) {
    if (badRecord != null) {
      throw badRecord;
    }
    int width = layout.width();
    // One field is left over, so that a message can show what a record has too much.
    int limit = Math.clamp((RecordScanner.MAX_FIELDS - 1) / width, 1, maxRows);
    int rows = 0;
    scanner.release();
    while (rows < limit && scanner.next()) {
      if (scanner.fieldCount() != width || hasExtraValue(rows * width)) {
        badRecord = wrongFieldCount(rows * width);
        break;
      }
      rows++;
    }
    live.selectAll(rows);
    return rows > 0 || badRecord != null;
  }

  @Override
  public void read(int column, Selection rows, Column into) {
    try {
      convert(column, rows, into);
    } catch (DatabaseException failure) {
      throw describe(
          earliest(new BadValue(column, cursors.get(column).row(), failure), rows), rows);
    }
  }

  @Override
  public void close() {
    window.close();
  }

  private void convert(int column, Selection rows, Column into) {
    FieldCursor cursor = cursors.get(column);
    cursor.reset(rows);
    into.clear();
    converters.get(column).convert(cursor, into);
  }

  private boolean hasExtraValue(int firstField) {
    for (int field = columns.size(); field < layout.width(); field++) {
      if (TextColumn.length(scanner.fields()[firstField + field]) > 0) {
        return true;
      }
    }
    return false;
  }

  private DatabaseException wrongFieldCount(int firstField) {
    List<String> fields = scanner.texts(firstField, scanner.fieldCount());
    int expected = fields.size() == layout.width() ? columns.size() : layout.width();
    List<String> names =
        IntStream.range(0, columns.size())
            .mapToObj(field -> columns.get(layout.fieldOfColumn().indexOf(field)).name())
            .toList();
    return file.malformed(
        scanner.recordOffset(),
        Diagnosis.fieldCount(fields, expected, names, file.options(), false));
  }

  private record BadValue(int column, int row, DatabaseException cause) {}

  /** Columns are converted one after another, so another may fail on an earlier row. */
  private BadValue earliest(BadValue found, Selection rows) {
    BadValue earliest = found;
    for (int column = 0; column < columns.size(); column++) {
      try {
        convert(
            column,
            rows,
            Column.create(CsvSource.representation(columns.get(column)), rows.count()));
      } catch (DatabaseException failure) {
        int row = cursors.get(column).row();
        if (row < earliest.row()) {
          earliest = new BadValue(column, row, failure);
        }
      }
    }
    return earliest;
  }

  private DatabaseException describe(BadValue bad, Selection rows) {
    int firstField = rows.rows()[bad.row()] * layout.width();
    int field = layout.fieldOfColumn().get(bad.column());
    List<String> record = scanner.texts(firstField, layout.width());
    // The content of a quoted field starts one byte after its record does.
    boolean onTop = !layout.hasHeader() && scanner.offset(firstField) <= layout.firstRecord() + 1;
    String reason =
        Diagnosis.badValue(record, field, columns.get(bad.column()), onTop)
            .orElse(bad.cause().reason());
    return bad.cause()
        .code()
        .error(
            file.place(scanner.offset(firstField + field))
                + ", column "
                + columns.get(bad.column()).name()
                + ", value "
                + Diagnosis.shown(record.get(field))
                + ": "
                + reason);
  }
}
