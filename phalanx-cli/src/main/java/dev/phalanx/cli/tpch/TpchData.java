package dev.phalanx.cli.tpch;

import io.trino.tpch.CustomerGenerator;
import io.trino.tpch.Distributions;
import io.trino.tpch.LineItemGenerator;
import io.trino.tpch.NationGenerator;
import io.trino.tpch.OrderGenerator;
import io.trino.tpch.PartGenerator;
import io.trino.tpch.PartSupplierGenerator;
import io.trino.tpch.RegionGenerator;
import io.trino.tpch.SupplierGenerator;
import io.trino.tpch.TextPool;
import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.function.Supplier;

/** The eight TPC-H tables as CSV files in a directory, and the SQL that loads them. */
public final class TpchData {
  /** Below this scale the generator has too few suppliers to give each part its four. */
  public static final double MIN_SCALE = 0.001;

  private final Path directory;
  private final double scale;
  private final List<TableFile<?>> tables;

  /** The pool of random sentences from which comment columns are cut. */
  public enum Comments {
    /** As the specification asks. It takes seconds to build. */
    STANDARD(300 << 20),
    /** Built at once. Every other column is the same. */
    QUICK(4 << 20);

    private final int bytes;

    Comments(int bytes) {
      this.bytes = bytes;
    }
  }

  private TpchData(Path directory, double scale, Comments comments) {
    this.directory = directory;
    this.scale = scale;
    Distributions words = Distributions.getDefaultDistributions();
    TextPool pool = new TextPool(comments.bytes, words);
    Supplier<TextPool> text = () -> pool;
    tables =
        List.of(
            new TableFile<>(
                TpchTable.REGION,
                (part, _) -> part == 1 ? new RegionGenerator(words, text) : List.of()),
            new TableFile<>(
                TpchTable.NATION,
                (part, _) -> part == 1 ? new NationGenerator(words, text) : List.of()),
            new TableFile<>(
                TpchTable.SUPPLIER,
                (part, parts) -> new SupplierGenerator(scale, part, parts, words, text)),
            new TableFile<>(
                TpchTable.CUSTOMER,
                (part, parts) -> new CustomerGenerator(scale, part, parts, words, text)),
            new TableFile<>(
                TpchTable.PART,
                (part, parts) -> new PartGenerator(scale, part, parts, words, text)),
            new TableFile<>(
                TpchTable.PART_SUPPLIER,
                (part, parts) -> new PartSupplierGenerator(scale, part, parts, text)),
            new TableFile<>(
                TpchTable.ORDERS,
                (part, parts) -> new OrderGenerator(scale, part, parts, words, text)),
            new TableFile<>(
                TpchTable.LINE_ITEM,
                (part, parts) -> new LineItemGenerator(scale, part, parts, words, text)));
  }

  /** Writes the files, on all cores. Scale 1 is 6 million line items and 1.1 GB. */
  public static TpchData generate(Path directory, double scale, Comments comments)
      throws IOException {
    TpchData data = new TpchData(directory, scale, comments);
    for (TableFile<?> table : data.tables) {
      table.write(directory, data.parts());
    }
    return data;
  }

  /** Creates and fills the tables, and returns the number of rows. */
  public long load(Connection connection) throws SQLException {
    long rows = 0;
    try (Statement statement = connection.createStatement()) {
      for (TableFile<?> table : tables) {
        statement.execute(table.createStatement());
        rows += statement.executeUpdate(table.copyStatement(directory));
      }
    }
    return rows;
  }

  /** Enough that a part of the largest table is about 4 MB. */
  private int parts() {
    return (int) Math.ceil(scale * 200);
  }
}
