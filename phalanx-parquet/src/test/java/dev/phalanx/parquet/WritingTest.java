package dev.phalanx.parquet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.hardwood.metadata.FileMetaData;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class WritingTest extends WithDatabase {
  /** The extremes of every type, and a row of NULLs. */
  static final String EVERY_TYPE =
      """
      CREATE TABLE t (id NUMBER(2), small NUMBER(9), whole INTEGER, huge INTEGER, money NUMBER(9,2),
        exact NUMBER(18,6), wide NUMBER(38,10), bare NUMBER, rounded NUMBER(3,-2), tiny NUMBER(2,5),
        f BINARY_FLOAT, d BINARY_DOUBLE, b BOOLEAN, v VARCHAR2(20), c CHAR(4), lob CLOB, r RAW(4),
        born DATE, seen DATE, ts TIMESTAMP, tz TIMESTAMP WITH TIME ZONE,
        ym INTERVAL YEAR(4) TO MONTH, ds INTERVAL DAY(4) TO SECOND(3), fine INTERVAL DAY TO SECOND(9));
      INSERT INTO t VALUES (1, -999999999, -9223372036854775808, 1 - 1e38, -9999999.99,
        -999999999999.999999, -1234567890123456789012345678.0123456789, -0.125, -99900, -0.00099,
        -1.5f, -1e300d, FALSE, 'Zürich 😀', 'a', RPAD(TO_CLOB('x'), 40000, 'y'), HEXTORAW('00FF'),
        DATE '0001-01-01', TIMESTAMP '1969-12-31 23:59:59', TIMESTAMP '1969-12-31 23:59:59.999999',
        TIMESTAMP '1960-01-01 00:00:00.000001 +05:30', INTERVAL '-1-2' YEAR TO MONTH,
        INTERVAL '-1 02:03:04.005' DAY TO SECOND, INTERVAL '-0 00:00:00.000000001' DAY TO SECOND(9));
      INSERT INTO t VALUES (2, 999999999, 9223372036854775807, 1e38 - 1, 0.01, 1, 0.0000000001,
        123456789012345678901234567890, 100, 0.00001, BINARY_FLOAT_INFINITY, BINARY_DOUBLE_NAN, TRUE,
        'a,"b"', 'abcd', 'z', HEXTORAW('7F'), DATE '9999-12-31', DATE '2024-02-29',
        TIMESTAMP '9999-12-31 23:59:59.999999', TIMESTAMP '2024-06-01 12:00:00 Europe/Oslo',
        INTERVAL '9999-11' YEAR(4) TO MONTH, INTERVAL '9999 23:59:59.999' DAY(4) TO SECOND,
        INTERVAL '1' DAY);
      INSERT INTO t (id) VALUES (3)
      """;

  @Test
  void everyTypeComesBackUnderEveryCodec() throws SQLException, IOException {
    for (String sql : EVERY_TYPE.split(";", -1)) {
      execute(sql);
    }
    for (String codec : List.of("SNAPPY", "ZSTD", "LZ4_RAW", "GZIP", "UNCOMPRESSED")) {
      execute("COPY t TO '@t.parquet' (COMPRESSION %s)".formatted(codec));
      assertSameRows("SELECT * FROM t", "SELECT * FROM '@t.parquet'");
      assertEquals(
          codec, footer().rowGroups().getFirst().columns().getFirst().metaData().codec().name());
    }
    execute("CREATE TABLE again AS SELECT * FROM t WHERE 1 = 0");
    execute("COPY again FROM '@t.parquet'");
    assertSameRows("SELECT * FROM t", "SELECT * FROM again");
  }

  @Test
  void openTypesFollowTheValues() throws SQLException, IOException {
    execute(
        """
        COPY (SELECT COUNT(*) n, SUM(level / 4) quarters, AVG(level / 3) thirds, SUM(level * 1e30) big,
                     MIN(DATE '2020-01-01' + level) d, MIN(DATE '2020-01-01' + level / 24) t
              FROM dual CONNECT BY level <= 9) TO '@t.parquet'
        """);
    assertEquals(
        List.of(
            "INT64 null",
            "INT64 DECIMAL(18, 2)",
            "FIXED_LEN_BYTE_ARRAY DECIMAL(38, 37)",
            "FIXED_LEN_BYTE_ARRAY DECIMAL(38, 0)",
            "INT32 DATE"),
        footer().schema().subList(1, 6).stream()
            .map(column -> column.type() + " " + column.logicalType())
            .toList());
    assertRows("SELECT TO_CHAR(t, 'DD HH24') FROM '@t.parquet'", "01 01");
  }

  @Test
  void intervalsThatParquetLacksAreNumbers() throws SQLException, IOException {
    String query =
        """
        SELECT NUMTOYMINTERVAL(level, 'MONTH') a, NUMTODSINTERVAL(level, 'HOUR') b,
          NUMTOYMINTERVAL(1 - level, 'MONTH') c, NUMTODSINTERVAL(1 - level, 'HOUR') d,
          NUMTOYMINTERVAL(999999999, 'YEAR') e
        FROM dual CONNECT BY level <= 2
        """;
    execute("COPY (%s) TO '@t.parquet'".formatted(query));
    assertEquals(
        List.of("INTERVAL", "INTERVAL", "DECIMAL", "DECIMAL", "DECIMAL"),
        footer().schema().stream().skip(1).map(column -> "" + column.convertedType()).toList());
    assertSameRows(query, "SELECT * FROM '@t.parquet'");
  }

  @Test
  void rowsWaitWithinTheLimitOfTemp() throws SQLException {
    execute("ALTER SYSTEM SET temp_space_limit = 1M");
    String copy = "COPY (SELECT level / 7 FROM dual CONNECT BY level <= %d) TO '@t.parquet'";
    assertFails(1652, "of COPY past temp_space_limit", copy.formatted(200_000));
    execute(copy.formatted(20_000));
    assertRows("SELECT COUNT(*) FROM '@t.parquet'", "20000");
  }

  @Test
  void aBareNumberLosesNoDigit() throws SQLException {
    Random random = new Random(1);
    for (int spread : List.of(1, 10, 30, 85)) {
      execute("CREATE TABLE t (n NUMBER)");
      try (PreparedStatement insert = connection.prepareStatement("INSERT INTO t VALUES (?)")) {
        for (int row = 0; row < 1500; row++) {
          BigInteger digits = new BigInteger(random.nextInt(127), random);
          int scale = random.nextInt(-spread, spread);
          insert.setBigDecimal(1, new BigDecimal(row % 2 == 0 ? digits : digits.negate(), scale));
          insert.addBatch();
        }
        insert.executeBatch();
      }
      execute("COPY t TO '@t.parquet'");
      assertSameRows("SELECT * FROM t", "SELECT * FROM '@t.parquet'");
      execute("DROP TABLE t");
    }
  }

  @Test
  void rowsKeepTheirOrderAcrossRowGroups() throws SQLException, IOException {
    String query =
        "SELECT level / 7 n, NULLIF('row ' || MOD(level, 900), 'row 5') v FROM dual"
            + " CONNECT BY level <= 5000 ORDER BY v DESC, n";
    execute("COPY (%s) TO '@t.parquet' (ROW_GROUP_SIZE 1500)".formatted(query));
    assertEquals(4, footer().rowGroups().size());
    assertEquals(rows(query), rows("SELECT /*+ no_parallel */ * FROM '@t.parquet'"));
  }

  @Test
  void oddNamesAndNoRowsAreWritten() throws SQLException, IOException {
    execute("COPY (SELECT 1 a, 2 a, 3 \"a.b c\", NULL z FROM dual WHERE 1 = 0) TO '@t.parquet'");
    assertEquals(
        List.of("A", "A_1", "a.b c", "Z"),
        footer().schema().stream().skip(1).map(column -> column.name()).toList());
    assertRows("SELECT COUNT(*), MAX(a_1), MAX(z) FROM '@t.parquet'", "0|null|null");
    execute("COPY (SELECT NULL z FROM dual) TO '@t.parquet'");
    assertRows("SELECT * FROM '@t.parquet'", "null");
  }

  @Test
  void aFailureLeavesNoFile() {
    assertFails(922, "SNAPPY, ZSTD", "COPY (SELECT 1 a) TO '@t.parquet' (COMPRESSION BROTLI)");
    assertFails(922, "at least 1", "COPY (SELECT 1 a) TO '@t.parquet' (ROW_GROUP_SIZE 0)");
    assertFails(
        1476,
        "",
        "COPY (SELECT 1 / (3000 - level) FROM dual CONNECT BY level < 4000) TO '@t.parquet'");
    assertFalse(Files.exists(folder.resolve("t.parquet")));
  }

  private FileMetaData footer() throws IOException {
    return SampleFiles.footer(folder.resolve("t.parquet"));
  }
}
