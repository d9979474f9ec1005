package dev.phalanx.files;

import static dev.phalanx.files.CsvFiles.assertFails;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.phalanx.data.Batch;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CsvDetectionTest {
  private static final String CLEAN =
      "[ID NUMBER, CITY VARCHAR2, AMOUNT NUMBER, DAY DATE] "
          + "[[1, Zürich, 1234.5, 2024-01-31T00:00], [2, Oslo, -7, 2024-02-01T00:00]]";

  @TempDir Path directory;

  @Test
  void readsOneTableHoweverItWasSaved() {
    for (String text :
        List.of(
            "id,city,amount,day\n1,Zürich,1234.5,2024-01-31\n2,Oslo,-7,2024-02-01",
            "\uFEFFID\tCity \tAMOUNT\tDay\r\n1\tZürich\t1.2345e3\t2024/1/31\r\n\r\n2\tOslo\t−7\t2024/2/1\r\n",
            "id;city;amount;day\n1;Zürich;1.234,5;31.01.2024\n;;;\n2;Oslo;-7;01.02.2024\n",
            "sep=|\nid|city|amount|day|\n1|Zürich|1\u00A0234,5|31 Jan 2024|\n2|Oslo|7,0-|01-FEB-24|\n",
            "Sales, by city\n\nid,city,amount,day\n1,Zürich,\"1,234.5\",1/31/24\n2,Oslo,(7.00),2/1/24\n",
            "Sales,,,\nFrom,2024-01-01,,\nid,city,amount,day\n1,Zürich,1234.5,31/01/2024\n2,Oslo,-7,01/02/2024",
            "id, city, amount, day\n1, \"Zürich\", 1234.5, \"January 31, 2024\"\n2, Oslo, -7, \"Feb 1, 2024\"",
            "id,city,amount,day\n1,Zürich,1234.5,2024-01-31,\n2,Oslo,-7,2024-02-01,\n")) {
      assertEquals(CLEAN, table(text), text);
    }
  }

  @Test
  void leavesOutWhatProgramsPrintAroundATable() {
    String header = "id,city,amount,day\n";
    String first = "1,Zürich,1234.5,2024-01-31\n";
    String last = "2,Oslo,-7,2024-02-01\n";
    for (String text :
        List.of(
            header + first + last + "\n2 rows selected.\n\n",
            header + first + last + "\nExported on 3 May\nAll rights reserved\n",
            header + first + last + "\u001a",
            header + first + last.replace("-7", "(7)"),
            header + first + last.replace("-7", "7-"),
            header + first + "\"\",\"\",\"\",\"\"\n\uFEFF" + header + last,
            "Account,12345,Year,2024\n" + header + first + last,
            " id | city   | amount | day\n----+--------+--------+----\n  1 | Zürich | 1234.5 | 2024-01-31\n  2 | Oslo   |     -7 | 2024-02-01\n(2 rows)\n",
            "ID,CITY  ,AMOUNT,DAY\n--,------,------,---\n 1,Zürich,1234.5,31-JAN-24\n\nID,CITY  ,AMOUNT,DAY\n--,------,------,---\n 2,Oslo  ,    -7,01-FEB-24\n",
            header + "1,Zürich,\"$1,234.50\",2024-01-31\n2,Oslo,($7.00),2024-02-01",
            "id;city;amount;day\n1;Zürich;1.234,50 €;31.01.2024\n2;Oslo;-7,00\u00A0€;01.02.2024")) {
      assertEquals(CLEAN, table(text), text);
    }
  }

  @Test
  void asksWhetherAFooterIsARow() throws IOException {
    String rows = "item,n\n" + "a,1\n".repeat(5000);
    for (String footer :
        List.of("Total,5000\n", "\"TOTAL:\",\"5000\"", ",\nSource: the shop,\n,\n")) {
      byte[] text = (rows + footer).getBytes(StandardCharsets.UTF_8);
      assertFails(() -> table(text), "line 500", "FOOTER_ROWS 1");
      assertEquals(table(rows), table(gzip(text), "FOOTER_ROWS", "1"));
      assertEquals(5000, CsvFiles.read(open(text, 700, "FOOTER_ROWS", "1"), 64).size());
      assertEquals(5001, CsvFiles.read(open(text, 700, "FOOTER_ROWS", "0"), 64).size());
    }
    assertEquals("[K VARCHAR2, N NUMBER] [[Total, 1], [Total, 2]]", table("k,n\nTotal,1\nTotal,2"));
    assertEquals("[N NUMBER, T VARCHAR2] [[1, a\n\nb c]]", table("n,t\n1,\"a\n\nb c\""));
  }

  @Test
  void knowsTotalsByTheirArithmetic() {
    for (String text :
        List.of(
            "k,n\nNorth,10\nSouth,20\nAll regions,30",
            "k,n\nNorth,10\nSouth,20\n,30\n\n",
            "k,n\nNorth,100\nSouth,250\nEast,175\nCompany,525",
            "k,n\n\"North\",10\n\"South\",20\n\"Total\",30",
            "id,n\n1,7\n2,-3\nSaldo,4",
            "k;n\na;1.200,50 €\nb;NA\nc;99,75 €\nKonzern;1.300,25 €",
            "k,n\na,33.33\nb,33.33\nc,33.33\nd,33.33\nFirm,133.33",
            "k,n,mean\n\"a\nb\",123,2\nc,457,4\n\"the\nfirm\",580,3",
            "year,k,n\n2024,a,123\n2024,b,456\n2024,Total,579",
            "m,n\n123,17\n456,21\n579,38",
            "k,n\na,50\nb,50\n,100",
            "North,123\nSouth,456\nFirm,579")) {
      assertFails(() -> table(text), "a row of totals", "FOOTER_ROWS 0");
      assertTrue(table(text, "FOOTER_ROWS", "0").endsWith("]]"), text);
    }
    for (String text :
        List.of(
            "n\n1\n2\n3",
            "a,b,c,d,e\n1,10,100,5,x\n2,20,200,10,y\n3,30,300,15,",
            "k,n\na,0\nb,0\n,0",
            "k,n\na,1234\nb,1234",
            "k,n\na,0.25\nb,1000\nc,1000.5\nd,2000",
            "k,n\na,5\nb,7\nc,12",
            "name,age\nAnn,25\nBob,31\nCy,56",
            "id,title\n1,Dune\n2,Emma\n3,All Quiet",
            "id,pay,bonus\n1,1000,150\n2,1500,250\n3,2500,400",
            "year,n\n2021,1234\n2022,2345\n2023,3579",
            "day,n\n2024-01-01,123\n2024-01-02,456\n2024-01-03,579",
            "size,price\nS,9.99\nM,19.99\nL,29.99",
            "k,n\na,100.25\nb,-100.25\nc,57.31\nd,57.31",
            "n\n1\n2\n4\n8\n16\n32\n64\n128\n256\n512\n1024\n2048",
            "k,n\na,123\nb,456\nAll Saints,580")) {
      assertTrue(table(text).endsWith("]]"), text);
    }
  }

  @Test
  void findsFootersHoweverALongFileIsEncoded() throws IOException {
    // The first two footers lie across the end of a stream's buffer.
    for (int pairs : List.of(13_105, 13_106, 30_000)) {
      String rows = "item,n\n" + "ab,7\nc,-3\n".repeat(pairs);
      for (String encoding : List.of("UTF-8", "UTF-16", "windows-1252")) {
        byte[] signed = (rows + "\n9 rows selected.\n").getBytes(Charset.forName(encoding));
        byte[] summed = (rows + "Firm," + 4 * pairs + "\n").getBytes(Charset.forName(encoding));
        for (boolean isCompressed : List.of(false, true)) {
          byte[] first = isCompressed ? gzip(signed) : signed;
          byte[] second = isCompressed ? gzip(summed) : summed;
          assertEquals(
              2 * pairs, CsvFiles.read(open(first, 9000, "ENCODING", encoding), 1024).size());
          assertFails(
              () -> open(second, 9000, "ENCODING", encoding),
              "line " + (2 * pairs + 2),
              "FOOTER_ROWS 1");
        }
      }
    }
  }

  @Test
  void takesMarksForNullWhereTheyAreNoText() {
    assertEquals(
        "[N NUMBER, T VARCHAR2] [[1, NA], [null, null], [null, \\N], [null, NULL]]",
        table("n,t\n1,NA\nNA,\\N\n\\N,\"\\N\"\n#N/A,NULL"));
    assertEquals("[N VARCHAR2] [[1], [NA]]", table("n\n1\n\"NA\""));
    assertEquals("[N VARCHAR2] [[1], [NA]]", table("n\n1\nNA", "NULL", ""));
  }

  @Test
  void findsBackslashesBeforeQuotes() {
    assertEquals(
        "[N NUMBER, T VARCHAR2] [[1, say \"a,b\"], [2, c:\\]]",
        table("n,t\n1,\"say \\\"a,b\\\"\"\n2,\"c:\\\\\""));
    assertEquals("[N NUMBER, T VARCHAR2] [[1, c:\\]]", table("n,t\n1,\"c:\\\""));
    String late = "n,t\n" + "1,a\n".repeat(300) + "2,\"\\\"b\\\"\"\n";
    assertFails(() -> table(late), "line 302", "ESCAPE");
    assertTrue(table(late, "ESCAPE", "\\").endsWith("[2, \"b\"]]"));
  }

  @Test
  void doubtsAPointAmongSemicolons() {
    assertFails(() -> table("t;n\na;1.234\nb;12"), "line 2", "DECIMAL ','");
    assertEquals("[T VARCHAR2, N NUMBER] [[a, 1234]]", table("t;n\na;1.234", "DECIMAL", ","));
    assertEquals("[M NUMBER, N NUMBER] [[0.5, 1.234]]", table("m;n\n0.5;1.234"));
  }

  @Test
  void keepsApostrophesAndBlanksOfOtherWriters() {
    assertEquals(
        "[T VARCHAR2, U VARCHAR2] [['=a,b, '=1+1], ['-5, or so, x], [y,  \"-x\"]]",
        table("t,u\n\"'=a,b\",'=1+1\n\"'-5, or so\",x\ny, \"-x\""));
  }

  @Test
  void decodesAsTheOptionSaysAndInflatesByItself() throws IOException {
    String text = "id,city,amount,day\n1,Zürich,1234.5,2024-01-31\n2,Oslo,-7,2024-02-01";
    byte[] western = text.getBytes(Charset.forName("windows-1252"));
    assertEquals(CLEAN, table(western, "ENCODING", "WE8MSWIN1252"));
    assertEquals(CLEAN, table(gzip(text.getBytes(StandardCharsets.UTF_16)), "ENCODING", "utf-16"));
    assertFails(() -> table(western), "ORA-29275", "line 2", "0xFC", "ENCODING");
    assertFails(() -> table(gzip(western), "ENCODING", "US-ASCII"), "line 2", "not valid US-ASCII");
    assertFails(() -> table(Arrays.copyOf(gzip(western), 40)), "ORA-29283");
  }

  @Test
  void keepsAsTextWhatANumberOrADateWouldChange() {
    for (String values :
        List.of(
            "12\n007",
            "+4712345678",
            "555 123 456",
            "192.168.100.200",
            "1.2.10",
            "(1)",
            "2\n2-",
            "$5\n€5",
            "$",
            "12%",
            "12e4567",
            "1234567890123456789012345678901234567890",
            "1.5\n2,5",
            "31/01/2024\n01/31/2024",
            "2023-02-29",
            "2024-01-01\n5",
            "2024-01-01 10:00Z\n2024-01-01 10:00",
            "yes")) {
      String rows = values.lines().map(value -> "[" + value + "]").toList().toString();
      assertEquals("[V VARCHAR2] " + rows, table("v\n" + values), values);
    }
  }

  @Test
  void givesEachColumnTheTypeThatHoldsAllOfIt() {
    assertEquals("[V NUMBER] [[0.5], [123456789012345678]]", table("v\n0.5\n123456789012345678"));
    assertEquals("[V NUMBER] [[1234], [2.5]]", table("v\n1.234\n2,5"));
    assertEquals("[V BINARY_DOUBLE] [[1.5], [NaN], [1.0E300]]", table("v\n1.5\nNaN\n1e300"));
    assertEquals("[V BOOLEAN] [[true], [null], [false]]", table("v\nTRUE\n\"\"\nfalse"));
    assertEquals(
        "[V TIMESTAMP] [[2024-01-31T00:05], [2024-02-01T00:00]]",
        table("v\n1/31/2024 12:05 AM\n2/1/2024"));
    assertEquals(
        "[DAY DATE, N NUMBER] [[2024-01-31T00:00, 10112]]",
        table("day,n\n20240131,10112", "DATEFORMAT", "YYYYMMDD"));
    assertTrue(table("v\n2024-01-31T10:00:00+02:00").startsWith("[V TIMESTAMP WITH TIME ZONE]"));
    assertTrue(table("v\n" + "x".repeat(40_000)).startsWith("[V CLOB]"));
  }

  @Test
  void letsTheLastRowDecide() {
    String rows = "n,code,day\n" + "1,2,01/02/2024\n".repeat(3000) + "0.25,007,13/02/2024";
    FileSource source = open(rows.getBytes(StandardCharsets.UTF_8), 500);
    assertEquals("[N NUMBER, CODE VARCHAR2, DAY DATE]", types(source));
    assertEquals("[1, 2, 2024-02-01T00:00]", CsvFiles.read(source, 100).getFirst().toString());
  }

  @Test
  void tellsAHeaderFromData() {
    assertEquals("[COLUMN0 NUMBER, COLUMN1 VARCHAR2] [[1, a], [2, b]]", table("1,a\n2,b"));
    assertEquals("[COLUMN0 NUMBER, COLUMN1 NUMBER] [[1.5, 2.5]]", table("1,5;2,5"));
    assertEquals("[COLUMN0 VARCHAR2, COLUMN1 NUMBER] [[n/a, 1], [2, 3]]", table("n/a,1\n2,3"));
    assertEquals(
        "[LAND VARCHAR2, 2023 NUMBER, 2024 NUMBER] [[a, 1, 2]]", table("land,2023,2024\na,1,2"));
    assertEquals("[NAME VARCHAR2] [[Lee, A], [Kim, B]]", table("name\nLee, A\nKim, B"));
    assertEquals(
        "[LAND VARCHAR2, 2000 NUMBER, 2010 NUMBER] [[a, 1, 2]]", table("land,2000,2010\na,1,2"));
    assertEquals("[ITEM VARCHAR2, 2024-01-31 NUMBER] [[a, 1]]", table("item,2024-01-31\na,1"));
    assertEquals("[N NUMBER] [[1], [2]]", table("Report\n\nn\n1\n2"));
    assertEquals("[NAME VARCHAR2, CITY VARCHAR2] [[a, b]]", table("Staff list\nname,city\na,b"));
    assertEquals("[A VARCHAR2, B VARCHAR2] []", table("a,b\n"));
    assertEquals(
        "[A VARCHAR2, KG NUMBER] [[x, 1], [y, 2]]",
        table("a,kg\n,net\nx,1\ny,2", "HEADER_ROWS", "2"));
    assertFails(() -> table("a,kg\n,net\nx,1\ny,2"), "line 2", "HEADER_ROWS 2");
    assertFails(() -> table("a,b\nx,y,z\np,q,r"), "line 2", "expected 2 fields but found 3");
    assertFails(() -> table(" \n"), "is empty");
  }

  @Test
  void holdsAFileToItsSurvey() throws IOException {
    for (String changed : List.of("n,t\n9,a\n2,b\n", "n,t\n1,c\n2,b\n")) {
      Path path = CsvFiles.write(directory, "n,t\n1,a\n2,b\n".getBytes(StandardCharsets.UTF_8));
      Files.setLastModifiedTime(path, FileTime.fromMillis(0));
      FileSource source = CsvFiles.open(path, CsvFiles.WHOLE, List.of());
      Files.writeString(path, changed);
      assertFails(() -> CsvFiles.read(source, 8), "changed while it was read");
      assertEquals(2, CsvFiles.read(CsvFiles.open(path, CsvFiles.WHOLE, List.of()), 8).size());
    }
  }

  private String table(String text, String... options) {
    return table(text.getBytes(StandardCharsets.UTF_8), options);
  }

  private String table(byte[] content, String... options) {
    FileSource source = open(content, CsvFiles.WHOLE, options);
    return types(source) + " " + CsvFiles.read(source, Batch.MAX_ROWS);
  }

  private FileSource open(byte[] content, int granuleBytes, String... options) {
    return CsvFiles.open(CsvFiles.write(directory, content), granuleBytes, List.of(), options);
  }

  private static String types(FileSource source) {
    return source.columns().stream()
        .map(
            column -> column.name() + " " + column.type().toString().replaceFirst("\\(\\d+\\)", ""))
        .toList()
        .toString();
  }

  private static byte[] gzip(byte[] content) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(content);
    }
    return bytes.toByteArray();
  }
}
