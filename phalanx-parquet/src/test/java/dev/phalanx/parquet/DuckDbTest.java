package dev.phalanx.parquet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each engine reads the other's files. It runs under the Maven profile {@code duckdb}. */
final class DuckDbTest extends WithDatabase {
  private Connection duckDb;

  @BeforeAll
  static void requireDuckDb() {
    assumeTrue(
        DriverManager.drivers().anyMatch(driver -> driver.getClass().getName().contains("duckdb")),
        "DuckDB is on the class path only under the profile duckdb");
  }

  @BeforeEach
  void openDuckDb() throws SQLException {
    duckDb = DriverManager.getConnection("jdbc:duckdb:");
  }

  @AfterEach
  void closeDuckDb() throws SQLException {
    duckDb.close();
  }

  @Test
  void duckDbReadsEveryType() throws SQLException {
    for (String sql : WritingTest.EVERY_TYPE.split(";", -1)) {
      execute(sql);
    }
    String texts =
        "SELECT COLUMNS(*)::VARCHAR FROM (SELECT * REPLACE (length(lob) AS lob, epoch_us(tz) AS tz)"
            + " FROM '@t.parquet') WHERE id < 3";
    for (String codec : List.of("SNAPPY", "ZSTD", "LZ4", "GZIP")) {
      execute(
          "COPY (SELECT * FROM t ORDER BY id) TO '@t.parquet' (COMPRESSION %s)".formatted(codec));
      assertEquals(
          """
          1|-999999999|-9223372036854775808|-99999999999999999999999999999999999999|-9999999.99|\
          -999999999999.999999|-1234567890123456789012345678.0123456789|-0.125|-99900|-.00099|-1.5|\
          -1e+300|false|Zürich 😀|a   |40000|\\x00\\xFF|0001-01-01|1969-12-31 23:59:59|\
          1969-12-31 23:59:59.999999|-315638999999999|-14|-93784.005|\
          -0.000000001
          2|999999999|9223372036854775807|99999999999999999999999999999999999999|0.01|1.000000|\
          0.0000000001|123456789012345678901234567890.000|100|.00001|inf|nan|true|a,"b"|abcd|1|\\x7F|\
          9999-12-31|2024-02-29 00:00:00|9999-12-31 23:59:59.999999|1717236000000000|\
          119999|863999999.999|86400.000000000
          """
              .lines()
              .toList(),
          rows(duckDb, texts));
    }
  }

  @Test
  void duckDbReadsOurCsv() throws SQLException {
    execute(
        """
        CREATE TABLE t AS SELECT level id, level / 8 - 2 n, DATE '2020-01-01' + level d,
          TIMESTAMP '2020-01-01 01:02:03.456' + NUMTODSINTERVAL(level, 'HOUR') ts, MOD(level, 2) = 0 b,
          DECODE(MOD(level, 4), 1, 'a,"b"', 2, 'two' || CHR(10) || 'lines', 3, ' é ') v
        FROM dual CONNECT BY level <= 100
        """);
    execute("COPY t TO '@t.csv'");
    execute("COPY t TO '@t.parquet'");
    assertEquals(
        List.of("100"),
        rows(duckDb, "SELECT count(*) FROM (FROM '@t.csv' INTERSECT FROM '@t.parquet')"));
  }

  @Test
  void readsWhatDuckDbWrites() throws SQLException {
    execute(
        duckDb,
        """
        CREATE TABLE t AS SELECT i, (i % 7 - 3)::TINYINT tiny, nullif(i % 100, 5)::UINTEGER few,
          (i * 1.25)::DECIMAL(30,3) wide, i / 4 dbl, 'text ' || i v, nullif('k' || i % 9, 'k0') k,
          DATE '1969-12-01' + (i % 90)::INT d, i % 3 = 0 b, [i] nested
        FROM range(5000) r(i)
        """);
    String summary =
        """
        SELECT k, COUNT(*), SUM(tiny), SUM(few), COUNT(few), CAST(SUM(wide) * 4 AS INTEGER),
          CAST(SUM(dbl) * 4 AS INTEGER), MAX(v), MAX(EXTRACT(DAY FROM d)), SUM(CASE WHEN b THEN i END)
        FROM '@t.parquet' WHERE i > 2500 GROUP BY k ORDER BY k
        """;
    for (String codec : List.of("SNAPPY", "ZSTD", "LZ4", "GZIP", "BROTLI")) {
      for (String version : List.of("V1", "V2")) {
        execute(
            duckDb,
            "COPY t TO '@t.parquet' (COMPRESSION %s, PARQUET_VERSION %s, ROW_GROUP_SIZE 2048)"
                .formatted(codec, version));
        assertEquals(rows(duckDb, summary), rows(summary), codec + " " + version);
      }
    }
  }
}
