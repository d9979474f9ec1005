package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Keys between transactions, under random changes, and in the metadata. */
class KeysTest extends ConnectedTest {
  private static final String BROKEN_KEYS =
      """
      select (select count(*) - count(distinct id + 0) from p)
           + (select count(*) - count(distinct id + 0) from c)
           + (select count(*) from c where parent + 0 not in (select id + 0 from p))
      """;

  @BeforeEach
  void createTables() throws SQLException {
    statement.execute("create table p (id number constraint p_pk primary key, n number)");
    statement.execute(
        "create table c (id number unique, parent number constraint c_fk references p on delete cascade)");
    statement.execute("insert into p values (1, 0)");
  }

  /** The second statement waits for the first one's transaction, and then sees how that ended. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          insert into p values (2, 0) | commit   | insert into p values (2, 0) | 1    | 0
          insert into p values (2, 0) | rollback | insert into p values (2, 0) | 0    | 0
          delete from p               | commit   | insert into c values (1, 1) | 2291 | 0
          delete from p               | rollback | insert into c values (1, 1) | 0    | 1
          insert into c values (1, 1) | commit   | update p set id = 2         | 2292 | 1
          insert into c values (1, 1) | commit   | delete from p               | 0    | 0
          """)
  void theLaterWriterSeesTheEarlier(String first, String end, String second, int code, int children)
      throws Exception {
    try (Connection other = connect();
        ExecutorService thread = Executors.newSingleThreadExecutor()) {
      connection.setAutoCommit(false);
      statement.execute(first);
      Future<Integer> outcome = thread.submit(() -> codeOf(other, second));
      awaitWaiter(outcome);
      statement.execute(end);
      assertEquals(code, outcome.get());
    }
    assertEquals(children, firstRow("select count(*) from c").getInt(1));
  }

  @Test
  void aChangeThatKeepsTheParentKeysDoesNotWaitForChildren() throws SQLException {
    try (Connection other = connect()) {
      connection.setAutoCommit(false);
      statement.execute("insert into c values (1, 1)");
      assertEquals(0, codeOf(other, "update p set n = n + 1"));
    }
  }

  @Test
  void aDeadlockOverParentAndChildFailsOneStatement() throws Exception {
    try (Connection other = connect();
        ExecutorService thread = Executors.newSingleThreadExecutor()) {
      connection.setAutoCommit(false);
      statement.execute("insert into c values (1, 1)");
      Future<Integer> deletion = thread.submit(() -> codeOf(other, "delete from p"));
      awaitWaiter(deletion);
      assertEquals(60, codeOf(connection, "insert into p values (2, 0)"));
      connection.commit();
      assertEquals(0, deletion.get());
    }
    assertEquals(0, firstRow("select count(*) from c").getInt(1));
  }

  /** An insert fails exactly when a scan says that it must. */
  @Test
  void randomChangesBreakNoKey() throws SQLException {
    Random random = new Random(8);
    connection.setAutoCommit(false);
    Set<Integer> codes = new TreeSet<>();
    for (int step = 0; step < 250; step++) {
      int key = random.nextInt(40);
      int other = random.nextInt(40);
      switch (random.nextInt(8)) {
        case 0, 1, 2 ->
            assertEquals(
                has("p", key) ? 1 : 0, codeOf(connection, "insert into p values (" + key + ", 0)"));
        case 3, 4 -> {
          int expected = has("c", key) ? 1 : has("p", other) ? 0 : 2291;
          assertEquals(
              expected, codeOf(connection, "insert into c values (%d, %d)".formatted(key, other)));
        }
        case 5 -> statement.execute("delete from p where id = " + key);
        case 6 ->
            codes.add(
                codeOf(
                    connection,
                    "update p set id = id + 1 where id between %d and %d".formatted(key, other)));
        default -> statement.execute(key < 10 ? "rollback" : "commit");
      }
      assertEquals(0, firstRow(BROKEN_KEYS).getInt(1));
    }
    assertEquals(Set.of(0, 1, 2292), codes);
  }

  @Test
  void metadataListsKeysAndIndexes() throws SQLException {
    statement.execute("create index c_both on c (parent desc, id)");
    DatabaseMetaData metadata = connection.getMetaData();
    assertEquals(
        List.of("ID|1|P_PK"),
        lines(metadata.getPrimaryKeys(null, "PHALANX", "P"), "COLUMN_NAME", "KEY_SEQ", "PK_NAME"));
    String[] reference = {"PKTABLE_NAME", "FKCOLUMN_NAME", "DELETE_RULE", "FK_NAME", "PK_NAME"};
    List<String> expected = List.of("P|PARENT|0|C_FK|P_PK");
    assertEquals(expected, lines(metadata.getImportedKeys(null, null, "C"), reference));
    assertEquals(expected, lines(metadata.getExportedKeys(null, null, "P"), reference));
    assertEquals(List.of(), lines(metadata.getImportedKeys(null, null, "P"), reference));
    assertEquals(
        List.of("ID|1|A", "PARENT|1|D", "ID|2|A"),
        lines(
            metadata.getIndexInfo(null, null, "C", false, true),
            "COLUMN_NAME",
            "ORDINAL_POSITION",
            "ASC_OR_DESC"));
  }

  private boolean has(String table, int id) throws SQLException {
    return firstRow("select count(*) from " + table + " where id + 0 = " + id).getInt(1) > 0;
  }

  private void awaitWaiter(Future<Integer> waiter) throws SQLException, InterruptedException {
    while (firstRow("select count(*) from v$lock where request > 0").getInt(1) == 0) {
      assertTrue(!waiter.isDone(), "the statement did not wait");
      Thread.sleep(5);
    }
  }

  /** The error code, or 0. */
  private static int codeOf(Connection connection, String sql) {
    try (Statement change = connection.createStatement()) {
      change.execute(sql);
      return 0;
    } catch (SQLException failure) {
      return failure.getErrorCode();
    }
  }
}
