package dev.phalanx.cli.output;

import java.io.IOException;
import java.io.Writer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A way to write results. */
public enum Format {
  TABLE,
  CSV,
  JSON;

  /** Writes the rows as they arrive, and returns how many there were. */
  public long write(ResultSet result, Writer out) throws SQLException, IOException {
    List<Heading> headings = Heading.of(result.getMetaData());
    // A query that fails before its first row prints nothing.
    boolean more = result.next();
    RowPrinter printer = printer(headings, out);
    long count = 0;
    for (; more; more = result.next()) {
      List<@Nullable String> row = new ArrayList<>(headings.size());
      for (Heading heading : headings) {
        row.add(heading.text(result, row.size() + 1));
      }
      printer.print(row);
      count++;
    }
    printer.finish();
    out.flush();
    return count;
  }

  RowPrinter printer(List<Heading> headings, Writer out) throws IOException {
    return switch (this) {
      case TABLE -> new TablePrinter(headings, out);
      case CSV -> new CsvPrinter(headings, out);
      case JSON -> new JsonPrinter(headings, out);
    };
  }
}
