package dev.phalanx.bench;

import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;

/** The 22 queries that come with the generator, in SQL that both engines accept. */
final class TpchQueries {
  static final int COUNT = 22;

  private TpchQueries() {}

  static String text(int number, double scale) throws IOException {
    String original;
    try (InputStream resource =
        TpchTable.class.getResourceAsStream("queries/q" + number + ".sql")) {
      original =
          new String(Objects.requireNonNull(resource).readAllBytes(), StandardCharsets.UTF_8);
    }
    return original
        .replaceAll("(?m)^--.*", "")
        // Q6 and Q20 spell literals as only Presto does.
        .replaceAll("decimal '([\\d.]+)'", "$1")
        .replaceAll("date\\(('[\\d-]+')\\)", "DATE $1")
        // The specification divides Q11's fraction by the scale.
        .replace("* 0.0001", "* " + String.format(Locale.ROOT, "%.10f", 0.0001 / scale))
        // Oracle's dialect has no column list after the alias of Q13's subquery.
        .replace("count(o_orderkey)", "count(o_orderkey) AS c_count")
        .replace("c_orders (c_custkey, c_count)", "c_orders")
        // Q15's view becomes part of the query.
        .replaceAll("(?s)CREATE OR REPLACE VIEW (\\w+) AS(.*?);", "WITH $1 AS ($2)")
        .replace(";", "")
        .strip();
  }
}
