package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.Pattern;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class TraceTest extends ConnectedTest {
  private static final String QUERY = "select /*+ parallel(2) */ sum(n) s from t";

  @TempDir Path elsewhere;

  @BeforeEach
  void createTable() throws SQLException {
    statement.execute("create table t as select level n from dual connect by level <= 50000");
  }

  @Test
  void aTraceHasEachServersGranulesRowsCpuAndWaits() throws Exception {
    run(QUERY);
    assertFalse(Files.exists(traceFile()));
    statement.execute("alter session set sql_trace = true");
    run(QUERY + " /*\nPROCESS P009 */ where n > 0");
    String trace = Files.readString(traceFile());
    assertEquals(List.of("P000", "P001", "QC"), matches("(?m)^PROCESS (\\w+)", trace));
    assertEquals(
        50_000, sum(matches("LINE \\d+ rows=(\\d+) granules=\\d+ TABLE ACCESS FULL T", trace)));
    assertEquals(sum(matches("granules=(\\d+)", trace)), sum(matches("  total +(\\d+)", trace)));
    assertTrue(trace.contains("WAIT 'PX Deq: Execution Msg' count="), trace);

    connection.close();
    open();
    assertEquals(List.of("1250025000"), run(QUERY));
  }

  @Test
  void aTraceThatCannotBeWrittenFailsNoStatement() throws Exception {
    Path destination = elsewhere.resolve("traces");
    Files.createDirectory(destination);
    statement.execute("alter system set diagnostic_dest = '" + destination + "'");
    statement.execute("alter session set sql_trace = true");
    assertEquals(destination, traceFile().getParent());
    Files.createDirectory(traceFile());
    assertEquals(List.of("1250025000"), run(QUERY));
  }

  @Test
  void aStatementIsAFlightRecorderEvent() throws SQLException, IOException {
    Path file = elsewhere.resolve("statements.jfr");
    try (Recording recording = new Recording()) {
      recording.start();
      run(QUERY);
      recording.dump(file);
    }
    List<RecordedEvent> events =
        RecordingFile.readAllEvents(file).stream()
            .filter(event -> event.getEventType().getName().equals("dev.phalanx.Statement"))
            .filter(event -> event.getString("sql").equals(QUERY))
            .toList();
    assertEquals(1, events.size());
    assertEquals(2, events.getFirst().getInt("servers"));
    assertEquals(1, events.getFirst().getLong("rows"));
  }

  private List<String> run(String query) throws SQLException {
    return lines(statement.executeQuery(query), "S");
  }

  private Path traceFile() throws SQLException {
    return Path.of(
        run("select value s from v$diag_info where name = 'Default Trace File'").getFirst());
  }

  private static List<String> matches(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
  }

  private static long sum(List<String> numbers) {
    return numbers.stream().mapToLong(Long::parseLong).sum();
  }
}
