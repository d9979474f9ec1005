package dev.phalanx.files;

import static dev.phalanx.files.CsvFiles.assertFails;
import static dev.phalanx.files.CsvFiles.column;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.phalanx.data.Batch;
import dev.phalanx.data.SqlType;
import dev.phalanx.storage.source.ColumnDefinition;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CsvSourceTest {
  private static final List<ColumnDefinition> PEOPLE =
      List.of(
          new ColumnDefinition("ID", new SqlType.ScaledNumber(4, 0), false),
          column("NAME", new SqlType.Varchar(5, SqlType.LengthUnit.BYTE)));

  @TempDir Path directory;

  @Test
  void convertsToEachType() {
    assertEquals(
        "[[1.24], [-0.5], [100], [7]]",
        values(new SqlType.ScaledNumber(5, 2), "1.235\n-.5\n1e2\n +7 "));
    assertEquals("[[1300]]", values(new SqlType.ScaledNumber(2, -2), "1250"));
    assertEquals(
        "[[12345678901234567890123]]", values(SqlType.INTEGER, "12345678901234567890123.4"));
    assertEquals("[[0.1], [-Infinity]]", values(SqlType.BINARY_DOUBLE, "0.1\n-inf"));
    assertEquals("[[true], [false]]", values(SqlType.BOOLEAN, "yes\nFALSE"));
    assertEquals("[[é  ], [abc]]", values(new SqlType.Char(3, SqlType.LengthUnit.CHAR), "é\nabc"));
    assertEquals("[[éé]]", values(new SqlType.Varchar(2, SqlType.LengthUnit.CHAR), "éé"));
    assertEquals("[[2024-02-29T01:02:03]]", values(SqlType.DATE, "2024-02-29 01:02:03.9"));
    assertEquals(
        "[[2024-03-01T00:00]]", values(new SqlType.Timestamp(1), "2024-02-29T23:59:59.96Z"));
  }

  @Test
  void readsOtherDatesOnlyByAFormat() {
    assertEquals("[[2024-02-01T00:00]]", values(SqlType.DATE, "01-FEB-24"));
    assertEquals("[[2024-02-01T00:00]]", values(SqlType.DATE, "2024/02/01"));
    assertEquals(
        "[[2024-02-01T00:00], [2024-03-04T00:00]]",
        values(SqlType.DATE, "01/02/2024\n2024-03-04", "DATEFORMAT", "DD/MM/YYYY"));
    assertEquals(
        "[[2024-04-03T00:00]]", values(SqlType.DATE, "2024-03-04", "DATEFORMAT", "YYYY-DD-MM"));
    assertFails(
        () -> values(SqlType.DATE, "01/02/2024"),
        "line 1, column V, value '01/02/2024'",
        "DATEFORMAT");
    assertFails(() -> values(SqlType.DATE, "2023-02-29"), "value '2023-02-29'");
  }

  @Test
  void matchesAHeaderByNameOnlyIfItNamesAllColumns() {
    assertEquals("[[1, Ann]]", people("Name, id\nAnn,1", "HEADER", "true"));
    assertEquals("[[1, Ann]]", people("key,name\n1,Ann", "HEADER", "true"));
    assertEquals("[[1, Ann]]", people("Staff,\nkey,who\n1,Ann", "HEADER", "true"));
    assertFails(() -> people("name,key\n1,Ann", "HEADER", "true"), "its NAME would go into ID");
    assertEquals(
        "[[1, Ann]]", people("name,key\n1,Ann", "HEADER", "true", "MATCH_BY_NAME", "false"));
    assertEquals("[[1, Ann]]", people("id,name\n1,Ann"));
    assertEquals("[[1, Ann]]", people("A \"title\r\n\r\nid,name\r\n1,Ann", "SKIP", "2"));
    assertEquals("[]", people("id,name", "HEADER", "true"));
    assertEquals("[]", people(""));
    assertEquals(
        "[[1, x], [2, y]]",
        read(
            "1,x\n2,y".getBytes(StandardCharsets.UTF_8),
            List.of(column("N", SqlType.VARCHAR2), column("X", SqlType.VARCHAR2))));
  }

  @Test
  void asksAboutAHeaderThatTheColumnsWouldTakeAsARow() {
    List<ColumnDefinition> texts =
        Stream.of("CUST_NAME", "HOME_CITY", "CODE")
            .map(name -> column(name, SqlType.VARCHAR2))
            .toList();
    for (String text :
        List.of(
            "who,where,code\nAnn,Oslo,x",
            "Full name,City,Kind\nAnn,Oslo,x",
            "who,where,zip\nAnn,Oslo,0150",
            "who,where,mail\nAnn,Oslo,a@x\nBo,Rome,b@x\nCy,Bern,c@x",
            "land,2023,2024\nNorway,5,6",
            "Our staff,,\nwho,where,kind\nAnn,Oslo,x")) {
      byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
      assertFails(() -> read(bytes, texts), "line 1", "HEADER TRUE");
      assertTrue(read(bytes, texts, "HEADER", "true").matches("\\[\\[(Ann|Norway).*"), text);
      assertTrue(read(bytes, texts, "HEADER", "false").startsWith("[[" + text.substring(0, 3)));
    }
    for (String text :
        List.of(
            "Ann,Mexico City,x\nBo,Oslo,y",
            "Ann,Oslo,code\nBo,Rome,code",
            "Ann,,\nBo,Rome,x\nCy,Bern,y\nDi,,",
            "Ann,Oslo,NA\nBo,Rome,1")) {
      assertTrue(read(text.getBytes(StandardCharsets.UTF_8), texts).startsWith("[[Ann"), text);
    }
  }

  @Test
  void followsTheOptions() {
    assertEquals(
        "[[1, a\tb], [2, null], [3, NA]]",
        people("1\t'a\tb'\n  \n2\tNA\n3\t'NA'", "DELIMITER", "\\t", "QUOTE", "'", "NULL", "NA"));
  }

  @Test
  void takesTrailingDelimitersOnlyOnEveryRecord() {
    assertEquals("[[1, Ann], [2, null]]", people("1,Ann,\n2,,\n"));
    assertFails(() -> people("1,Ann,\n2,Bo,b"), "line 2", "no column takes 'b'");
    assertFails(() -> people("1,Ann\n2,Bo,"), "line 2", "expected 2 fields but found 3");
  }

  @Test
  void namesThePlaceOfTheFirstBadValue() {
    assertFails(
        () -> people("1,\"a\r\nb\"\r\n\r\nx,c"),
        "ORA-01722",
        "data.csv', line 4, column ID, value 'x'");
    assertFails(
        () -> people("1,a\n2,Barbara\nx,c\n4"),
        "ORA-12899",
        "line 2, column NAME, value 'Barbara'");
    assertFails(() -> people("1,a\n9999.5,b"), "ORA-01438", "line 2, column ID, value '9999.5'");
    assertFails(() -> people("1,a\n ,b"), "ORA-01400", "line 2, column ID");
  }

  @Test
  void countsLinesFromTheTopInALaterGranule() {
    Path path =
        CsvFiles.write(
            directory, ("1,\"a\nb\"\n".repeat(500) + "x,c\n").getBytes(StandardCharsets.UTF_8));
    FileSource source = CsvFiles.open(path, 64, PEOPLE);
    assertFails(() -> CsvFiles.read(source, 16), "line 1001, column ID");
  }

  @Test
  void suggestsTheCure() {
    assertFails(() -> people("key,who\n1,Ann"), "line 1, column ID, value 'key'", "HEADER TRUE");
    assertFails(() -> people("Staff,list\nid,name\n1,Ann", "HEADER", "TRUE"), "line 2", "SKIP");
    assertFails(() -> people("1,Ann\nn/a,Bo"), "ORA-01722", "NULL 'n/a'");
    assertFails(() -> people("\"1,500\",Ann"), "DECIMAL ','");
    assertFails(() -> people("1;Ann", "DELIMITER", ","), "DELIMITER ';'");
    assertFails(() -> people("\"1\"\t\"Ann\"", "DELIMITER", ","), "DELIMITER '\\t'");
    assertFails(() -> people("Staff\n1,Ann"), "SKIP");
    assertFails(() -> people("1,Ann\n2"), "line 2", "column NAME has no value");
    assertFails(() -> read("1,Ann".getBytes(StandardCharsets.UTF_16), PEOPLE), "UTF-16");
    assertFails(
        () -> read("1,a\n2,José".getBytes(StandardCharsets.ISO_8859_1), PEOPLE),
        "line 2, column NAME",
        "0xE9");
  }

  @Test
  void refusesBrokenQuotesAndEndlessRecords() {
    assertFails(() -> people("1,a\n2,\"b\n3,c\n"), "line 2", "never closed");
    assertFails(() -> people("1,a\n2,\"b\n" + "3,c\n".repeat(900_000)), "line 2", "never closed");
    assertFails(() -> people("1,a\n2,\"b\"c\n"), "line 2", "follows the closing quote");
    assertFails(() -> people("1," + "a".repeat(3_000_000)), "line 1", "the record is longer");
  }

  @Test
  void refusesWhatIsNoFile() {
    assertFails(
        () -> CsvFiles.open(directory.resolve("none.csv"), 64, PEOPLE), "none.csv", "no such file");
    assertFails(() -> CsvFiles.open(directory, 64, PEOPLE), "there is no file in");
  }

  @Test
  void listsWhatAnOptionMayBe() {
    assertFails(() -> people("", "SEP", ";"), "unknown option SEP", "DELIMITER, HEADER");
    assertFails(() -> people("", "HEADER", "maybe"), "TRUE or FALSE");
    assertFails(() -> people("", "DELIMITER", "||"), "one ASCII character");
    assertFails(() -> people("", "FORMAT", "XML"), "must be CSV");
  }

  private String people(String text, String... options) {
    return read(text.getBytes(StandardCharsets.UTF_8), PEOPLE, options);
  }

  private String values(SqlType type, String text, String... options) {
    return read(text.getBytes(StandardCharsets.UTF_8), List.of(column("V", type)), options);
  }

  private String read(byte[] content, List<ColumnDefinition> columns, String... options) {
    FileSource source =
        CsvFiles.open(CsvFiles.write(directory, content), CsvFiles.WHOLE, columns, options);
    return CsvFiles.read(source, Batch.MAX_ROWS).toString();
  }
}
