package dev.phalanx.parquet;

import static dev.hardwood.metadata.PhysicalType.BOOLEAN;
import static dev.hardwood.metadata.PhysicalType.BYTE_ARRAY;
import static dev.hardwood.metadata.PhysicalType.DOUBLE;
import static dev.hardwood.metadata.PhysicalType.FIXED_LEN_BYTE_ARRAY;
import static dev.hardwood.metadata.PhysicalType.INT32;
import static dev.hardwood.metadata.PhysicalType.INT64;
import static dev.hardwood.metadata.RepetitionType.OPTIONAL;
import static dev.hardwood.metadata.RepetitionType.REQUIRED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.hardwood.metadata.LogicalType;
import dev.hardwood.metadata.LogicalType.TimeUnit;
import dev.hardwood.writer.ColumnEncoding;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class ReadingTest extends WithDatabase {
  @Test
  void logicalTypesHaveTheirMeaning() throws IOException, SQLException {
    SampleFiles.write(
        folder.resolve("t.parquet"),
        SampleFiles.schema()
            .addColumn("u32", INT32, REQUIRED, LogicalType.intType(32, false))
            .addColumn("u64", INT64, REQUIRED, LogicalType.intType(64, false))
            .addColumn("half", FIXED_LEN_BYTE_ARRAY, REQUIRED, 2, LogicalType.float16())
            .addColumn("uuid", FIXED_LEN_BYTE_ARRAY, REQUIRED, 16, LogicalType.uuid())
            .addColumn("dec", BYTE_ARRAY, REQUIRED, LogicalType.decimal(5, 2))
            .addColumn("nanos", INT64, REQUIRED, LogicalType.timestamp(false, TimeUnit.NANOS))
            .addColumn("instant", INT64, REQUIRED, LogicalType.timestamp(true, TimeUnit.MILLIS))
            .addColumn("clock", INT32, REQUIRED, LogicalType.time(false, TimeUnit.MILLIS))
            .addColumn("empty", BYTE_ARRAY, REQUIRED, LogicalType.string())
            .addColumn("bytes", BYTE_ARRAY, REQUIRED),
        rows ->
            rows.ints("u32", new int[] {-1})
                .longs("u64", new long[] {-1})
                .fixed("half", hex("00c1"))
                .fixed("uuid", hex("00112233445566778899aabbccddeeff"))
                .bytes("dec", hex("ff38"))
                .longs("nanos", new long[] {-1_400})
                .longs("instant", new long[] {-1})
                .ints("clock", new int[] {3_723_004})
                .bytes("empty", hex(""))
                .bytes("bytes", hex("4a6f")));
    assertRows(
        "SELECT u32, u64, half, uuid, dec, empty, bytes FROM '@t.parquet'",
        "4294967295|18446744073709551615|-2.5|00112233-4455-6677-8899-aabbccddeeff|-2|null|4A6F");
    assertRows(
        """
        SELECT COUNT(*) FROM '@t.parquet'
        WHERE nanos = TIMESTAMP '1969-12-31 23:59:59.999999'
          AND instant = TIMESTAMP '1970-01-01 00:59:59.999 +01:00'
          AND clock = INTERVAL '1:02:03.004' HOUR TO SECOND AND u32 > 0 AND u64 > 0
        """,
        "1");
    assertRows("SELECT bytes FROM '@t.parquet' (BINARY_AS_STRING TRUE)", "Jo");
    execute("CREATE TABLE t (bytes VARCHAR2(9))");
    SampleFiles.write(
        folder.resolve("b.parquet"),
        SampleFiles.schema().addColumn("bytes", BYTE_ARRAY, REQUIRED),
        rows -> rows.bytes(0, hex("4a6f")));
    execute("COPY t FROM '@b.parquet'");
    assertRows("SELECT * FROM t", "Jo");
  }

  @Test
  void rowsAreTheSameInAnyEncodingAndAtAnyPageSize() throws IOException, SQLException {
    Random random = new Random(7);
    for (int round = 0; round < 25; round++) {
      int count = 1 + random.nextInt(6000);
      int domain = 1 << random.nextInt(20);
      double nullShare = List.of(0.0, 0.01, 0.5, 1.0).get(random.nextInt(4));
      int[] ids = new int[count];
      long[] numbers = new long[count];
      byte[][] texts = new byte[count][];
      boolean[] truths = new boolean[count];
      boolean[] nulls = new boolean[count];
      int modulus = 1 + random.nextInt(1 << random.nextInt(12));
      int from = random.nextInt(count);
      List<String> expected = new ArrayList<>();
      for (int row = 0; row < count; row++) {
        ids[row] = row;
        numbers[row] = random.nextInt(domain) - 3L;
        String text = numbers[row] == 0 ? "" : "é" + numbers[row];
        texts[row] = text.getBytes(UTF_8);
        truths[row] = random.nextBoolean();
        nulls[row] = random.nextDouble() < nullShare;
        String values = numbers[row] + "|" + (text.isEmpty() ? null : text) + "|" + truths[row];
        if (row >= from && row % modulus == 0) {
          expected.add(row + "|" + (nulls[row] ? "null|null|null" : values));
        }
      }
      SampleFiles.write(
          folder.resolve("t.parquet"),
          SampleFiles.schema()
              .addColumn("id", INT32, REQUIRED)
              .addColumn("n", INT64, OPTIONAL)
              .addColumn("v", BYTE_ARRAY, OPTIONAL, LogicalType.string())
              .addColumn("b", BOOLEAN, OPTIONAL),
          SampleFiles.config()
              .pageTargetRows(1 + random.nextInt(1 << random.nextInt(3, 13)))
              .rowGroupTargetRows(random.nextInt(500, 8000))
              .encoding("n", encoding(random, "DELTA_BINARY_PACKED", "BYTE_STREAM_SPLIT"))
              .encoding("v", encoding(random, "DELTA_BYTE_ARRAY", "DELTA_LENGTH_BYTE_ARRAY")),
          rows ->
              rows.ints(0, ids)
                  .longs(1, numbers, nulls)
                  .bytes(2, texts, nulls)
                  .booleans(3, truths, nulls));
      String query =
          """
          SELECT /*+ parallel(%d) */ id, n, v, CASE WHEN b THEN 'true' WHEN NOT b THEN 'false' END
          FROM '@t.parquet' WHERE id >= %d AND MOD(id, %d) = 0 ORDER BY id
          """
              .formatted(1 + round % 3, from, modulus);
      assertEquals(expected, rows(query), "round " + round);
    }
  }

  @Test
  void partsOfALargeRowGroupAddUp() throws SQLException {
    String query =
        "SELECT level n, NULLIF(MOD(level, 7), 0) m FROM dual CONNECT BY level <= 300001";
    execute("COPY (%s) TO '@t.parquet' (ROW_GROUP_SIZE 1000000)".formatted(query));
    String sums = "SELECT /*+ parallel(3) */ COUNT(*), SUM(n), SUM(n * m) FROM ";
    assertEquals(rows(sums + "(" + query + ")"), rows(sums + "'@t.parquet'"));
  }

  @Test
  void filesMayDifferInOrderCaseAndWidth() throws IOException, SQLException {
    SampleFiles.write(
        folder.resolve("1.parquet"),
        SampleFiles.schema()
            .addColumn("id", INT32, REQUIRED)
            .addColumn("price", INT32, REQUIRED, LogicalType.decimal(4, 1))
            .addColumn("weight", INT32, REQUIRED)
            .addColumn("seen", INT32, REQUIRED, LogicalType.date())
            .addColumn("code", INT32, REQUIRED),
        rows -> {
          for (int column = 0; column < 5; column++) {
            rows.ints(column, new int[] {1});
          }
        });
    SampleFiles.write(
        folder.resolve("2.parquet"),
        SampleFiles.schema()
            .addColumn("Price", INT64, REQUIRED, LogicalType.decimal(12, 3))
            .addColumn("ID", INT64, REQUIRED)
            .addColumn("weight", DOUBLE, REQUIRED)
            .addColumn("seen", INT64, REQUIRED, LogicalType.timestamp(false, TimeUnit.MILLIS))
            .addColumn("code", BYTE_ARRAY, REQUIRED, LogicalType.string())
            .addColumn("added", INT32, REQUIRED),
        rows ->
            rows.longs(0, new long[] {1})
                .longs(1, new long[] {1L << 40})
                .doubles(2, new double[] {0.5})
                .longs(3, new long[] {1000})
                .bytes(4, hex("41"))
                .ints(5, new int[] {9}));
    assertRows(
        "SELECT id, price * 1000, weight + 0.25, TO_CHAR(seen, 'DD SS'), added FROM '@*.parquet'"
            + " ORDER BY id",
        "1|100|1.25|02 00|null",
        "1099511627776|1|0.75|01 01|9");
    assertRows("SELECT id FROM '@*.parquet' WHERE price = 0.1 AND added IS NULL", "1");
    assertFails(3001, "1.parquet' but VARCHAR2", "SELECT code FROM '@*.parquet'");
  }

  @Test
  void aNestedColumnIsRefusedOnlyWhenUsed() throws IOException, SQLException {
    SampleFiles.write(
        folder.resolve("t.parquet"),
        SampleFiles.schema()
            .struct("place", REQUIRED, place -> place.addColumn("x", INT32, REQUIRED))
            .addColumn("id", INT32, REQUIRED),
        rows -> rows.ints(0, new int[] {1, 2}).ints(1, new int[] {3, 4}));
    assertRows("SELECT SUM(id) FROM (SELECT * FROM '@t.parquet')", "7");
    assertFails(3001, "column \"place\"", "SELECT * FROM '@t.parquet'");
    assertFails(3001, "is nested", "SELECT id FROM '@t.parquet' WHERE place IS NOT NULL");
  }

  @Test
  void valuesThatSqlCannotHoldAreErrors() throws IOException, SQLException {
    SampleFiles.write(
        folder.resolve("t.parquet"),
        SampleFiles.schema()
            .addColumn("far", INT32, REQUIRED, LogicalType.date())
            .addColumn("latin", BYTE_ARRAY, REQUIRED)
            .addColumn("large", BYTE_ARRAY, REQUIRED),
        rows ->
            rows.ints(0, new int[] {Integer.MAX_VALUE})
                .bytes(1, hex("e9"))
                .bytes(2, new byte[][] {new byte[20_000]}));
    assertRows("SELECT latin FROM '@t.parquet'", "E9");
    assertFails(1841, "column \"far\"", "SELECT far FROM '@t.parquet'");
    assertFails(29275, "0xE9", "SELECT latin FROM '@t.parquet' (BINARY_AS_STRING TRUE)");
    assertFails(12899, "column \"large\"", "SELECT large FROM '@t.parquet'");
  }

  @Test
  void aTimeThatSqlCannotHoldFailsOnlyItsRow() throws IOException, SQLException {
    long[] millis = {0, Long.MAX_VALUE, Long.MIN_VALUE, 0};
    for (ColumnEncoding encoding : List.of(ColumnEncoding.AUTO, ColumnEncoding.PLAIN)) {
      SampleFiles.write(
          folder.resolve("t.parquet"),
          SampleFiles.schema()
              .addColumn("id", INT32, REQUIRED)
              .addColumn("seen", INT64, REQUIRED, LogicalType.timestamp(false, TimeUnit.MILLIS))
              .addColumn("instant", INT64, REQUIRED, LogicalType.timestamp(true, TimeUnit.MILLIS)),
          SampleFiles.config().encoding("seen", encoding),
          rows -> rows.ints(0, new int[] {1, 2, 3, 4}).longs(1, millis).longs(2, millis));
      for (String column : List.of("seen", "instant")) {
        String years = "SELECT EXTRACT(YEAR FROM " + column + ") FROM '@t.parquet' WHERE id ";
        assertRows(years + "NOT IN (2, 3)", "1970", "1970");
        assertFails(1841, "after the year 9999", years + "= 2");
        assertFails(1841, "before the year 1", years + "= 3");
      }
    }
  }

  @Test
  void aLongTextIsAClobOrAnError() throws IOException, SQLException {
    writeTexts("small.parquet", 1);
    execute("CREATE TABLE t AS SELECT * FROM '@small.parquet'");
    assertRows("SELECT data_type FROM user_tab_columns", "CLOB");
    assertRows("SELECT LENGTH(UPPER(v)) FROM t WHERE LENGTH(v) > 32767", "40000");

    writeTexts("large.parquet", 20_000);
    assertFails(12899, "TEXT_AS_CLOB", "CREATE TABLE u AS SELECT * FROM '@large.parquet'");
    assertRows("SELECT MAX(LENGTH(v)) FROM '@large.parquet' (TEXT_AS_CLOB TRUE)", "40000");
    execute("COPY t FROM '@large.parquet'");
    assertRows("SELECT COUNT(*) FROM t WHERE LENGTH(v) = 40000", "2");
  }

  @Test
  void aNamedColumnIsNotLoadedIntoAnother() throws SQLException {
    execute("COPY (SELECT 1 b, 2 x) TO '@t.parquet'");
    execute("CREATE TABLE t (a NUMBER, b NUMBER)");
    assertFails(30653, "its B would go into A", "COPY t FROM '@t.parquet'");
    execute("COPY t (b, a) FROM '@t.parquet'");
    assertRows("SELECT * FROM t", "2|1");
  }

  /** So many texts of 500 bytes, and then a long one. */
  private void writeTexts(String name, int count) throws IOException {
    byte[][] texts = new byte[count + 1][];
    Arrays.fill(texts, "x".repeat(500).getBytes(UTF_8));
    texts[count] = "y".repeat(40_000).getBytes(UTF_8);
    SampleFiles.write(
        folder.resolve(name),
        SampleFiles.schema().addColumn("v", BYTE_ARRAY, REQUIRED, LogicalType.string()),
        SampleFiles.config().encoding("v", ColumnEncoding.PLAIN),
        rows -> rows.bytes(0, texts));
  }

  private static ColumnEncoding encoding(Random random, String first, String second) {
    return ColumnEncoding.valueOf(
        List.of("AUTO", "AUTO", "PLAIN", first, second).get(random.nextInt(5)));
  }

  private static byte[][] hex(String digits) {
    return new byte[][] {HexFormat.of().parseHex(digits)};
  }
}
