package dev.phalanx.jdbc;

import static dev.phalanx.jdbc.Clients.assertFails;
import static dev.phalanx.jdbc.Clients.run;
import static dev.phalanx.jdbc.Clients.text;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.phalanx.sql.Parser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class UsersTest {
  @TempDir private Path directory;
  private Connection owner;

  @BeforeEach
  void open() throws SQLException {
    owner = connect(Map.of());
  }

  @AfterEach
  void close() throws SQLException {
    owner.close();
  }

  @Test
  void credentialsCountOnceThereHasBeenAUser() throws SQLException {
    try (Connection anyone = connect("sa", "")) {
      run(anyone, "create user ann identified by Secret account lock");
    }
    assertFails(1017, () -> connect("ann", "SECRET"));
    assertFails(28000, () -> connect("ann", "Secret"));
    run(owner, "alter user ann account unlock", "revoke create session from ann");
    assertFails(1045, () -> connect("\"ANN\"", "Secret"));
    run(owner, "drop user ann");
    assertFails(1017, () -> connect("ann", ""));
  }

  @Test
  void aProfileLimitsAUserWhoCannotLiftIt() throws SQLException {
    run(
        owner,
        "create table t as select level n from dual connect by level <= 100000",
        "create profile small limit sessions_per_user 1 parallel_degree_limit 2",
        "create user ann identified by secret profile small",
        "grant select on t to ann");
    try (Connection ann = connect("ann", "secret")) {
      assertEquals("ANN", ann.getMetaData().getUserName());
      assertFails(2391, () -> connect("ann", "secret"));
      assertFails(1940, () -> run(owner, "drop user ann"));
      for (String sql :
          List.of(
              "alter system set resource_limit = false",
              "alter system reset cpu_count",
              "alter system kill session '1,1'",
              "alter user ann profile default",
              "alter profile small limit sessions_per_user unlimited",
              "grant dba to ann")) {
        assertFails(1031, () -> run(ann, sql));
      }

      // The owner's plan, which is cached, must not serve Ann.
      String query = "select /*+ parallel(4) */ sum(n) from t";
      String plan = "select * from table(dbms_xplan.display_cursor())";
      text(owner, query);
      text(ann, query);
      assertTrue(text(ann, plan).contains("is 2 because of degree limit (profile SMALL)"));
      run(owner, "alter system set resource_limit = false");
      text(ann, query);
      assertTrue(text(ann, plan).contains("is 4 because of hint"));

      run(owner, "alter system reset resource_limit", "alter profile small limit cpu_per_call 5");
      assertFails(
          2393,
          () -> text(ann, "select /*+ parallel(2) */ sum(mod(a.n * b.n, 7)) from t a, t b, t c"));
      run(owner, "revoke resource from ann");
      assertFails(1031, () -> run(ann, "create table u (n number)"));
    }
  }

  @Test
  void aPasswordInTheWrongFormOrPlaceIsRefusedWithoutBeingQuoted() {
    for (String password : List.of("42hunter", "hun!ter", "hunter-42", "\"hunter")) {
      SQLException failure =
          assertThrows(
              SQLException.class, () -> run(owner, "create user ann identified by " + password));
      assertEquals(988, failure.getErrorCode());
      assertFalse(failure.getMessage().matches(".*(hun|42|!).*"), failure.getMessage());
    }
    SQLException failure =
        assertThrows(
            SQLException.class,
            () -> DriverManager.getConnection("jdbc:phalanx:mem:a?user=ann&password=hunter"));
    assertFalse(failure.getMessage().contains("hunter"), failure.getMessage());
  }

  @Test
  void aPasswordIsNeitherShownNorStored() throws SQLException, IOException {
    run(owner, "alter session set sql_trace = true", "create user ann identified by hunter1");
    try (Connection ann = connect("ann", "hunter1")) {
      run(ann, "alter user /* \uD83D\uDD11 */ ann identified by \"hunter2\" replace hunter1");
    }
    connect("ann", "hunter2").close();
    assertEquals(
        "alter user /* \uD83D\uDD11 */ a identified by * replace *",
        Parser.parse("alter user /* \uD83D\uDD11 */ a identified by 'x' replace y").text());
    assertFalse(text(owner, "select sql_text from v$sql").contains("hunter"));
    owner.close();
    try (Stream<Path> files = Files.walk(directory)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertFalse(Files.readString(file, StandardCharsets.ISO_8859_1).contains("hunter"));
      }
    }
  }

  @Test
  void propertiesSetParametersAtTheirOwnLevel() throws SQLException {
    String set = "select name from v$parameter where isdefault = 'FALSE' order by 1";
    try (Connection tuned =
        connect(Map.of("PARALLEL_DEGREE_LIMIT", "3", "cpu_count", 5, "ApplicationName", "x"))) {
      assertEquals("cpu_count\nparallel_degree_limit\n", text(tuned, set));
    }
    assertEquals("cpu_count\n", text(owner, set));
    assertEquals("", text(owner, "select name from v$spparameter where isspecified = 'TRUE'"));
    assertFails(96, () -> connect(Map.of("parallel_degree_policy", "sometimes")));
    assertFails(2065, () -> connect(Map.of("parallel_degree_polcy", "auto")));
    assertFails(2065, () -> connect(Map.of("nls_date_fromat", "DD/MM/YYYY")));

    run(owner, "create user ann identified by a");
    assertFails(
        1031, () -> connect(Map.of("user", "ann", "password", "a", "resource_limit", "false")));
    run(owner, "drop user ann");
  }

  @Test
  void theDriverListsTheParameters() throws SQLException {
    DriverPropertyInfo[] all = new PhalanxDriver().getPropertyInfo("jdbc:phalanx:mem:x", null);
    assertEquals(
        text(owner, "select name from v$parameter order by name").lines().toList(),
        Stream.of(all).skip(2).map(info -> info.name).toList());
  }

  private Connection connect(String user, String password) throws SQLException {
    return connect(Map.of("user", user, "password", password));
  }

  private Connection connect(Map<String, Object> values) throws SQLException {
    Properties properties = new Properties();
    values.forEach(properties::put);
    return DriverManager.getConnection("jdbc:phalanx:" + directory, properties);
  }
}
