package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class ConcurrentChangeTest extends ConnectedTest {
  private static final int WRITERS = 4;
  private static final int ROUNDS = 20;

  @Test
  void noUpdateIsLost() throws Exception {
    statement.execute("create table t as select level k, 0 n from dual connect by level <= 50");
    Callable<Integer> writer = () -> repeat("update t set n = n + 1");
    assertEquals(
        Collections.nCopies(WRITERS, 50 * ROUNDS), together(Collections.nCopies(WRITERS, writer)));
    assertEquals(50, firstRow("select count(*) from t where n = " + WRITERS * ROUNDS).getInt(1));
  }

  @Test
  void racingMergesInsertOnce() throws Exception {
    statement.execute("create table t (k number, n number)");
    Callable<Integer> writer =
        () ->
            repeat(
                "merge into t using dual on (k = 1) when matched then update set n = n + 1 when not matched then insert values (1, 1)");
    together(Collections.nCopies(WRITERS, writer));
    assertEquals(
        List.of("1|" + WRITERS * ROUNDS),
        lines(statement.executeQuery("select * from t"), "K", "N"));
  }

  @Test
  void deadlockFailsOneStatementAndKeepsItsTransaction() throws Exception {
    statement.execute("create table a as select 0 n from dual");
    statement.execute("create table b as select 0 n from dual");
    CyclicBarrier bothLocked = new CyclicBarrier(2);
    List<Integer> codes =
        together(
            List.of(
                () -> updateBoth("a", "b", bothLocked), () -> updateBoth("b", "a", bothLocked)));
    assertEquals(List.of(0, 60), codes.stream().sorted().toList());
    assertEquals(3, firstRow("select a.n + b.n from a, b").getInt(1));
  }

  /** The number of rows changed in all. */
  private int repeat(String sql) throws SQLException {
    int rows = 0;
    try (Connection own = connect();
        Statement change = own.createStatement()) {
      for (int round = 0; round < ROUNDS; round++) {
        rows += change.executeUpdate(sql);
      }
    }
    return rows;
  }

  /** Commits what succeeded, and returns the second update's error code, or 0. */
  private int updateBoth(String first, String second, CyclicBarrier between) throws Exception {
    try (Connection own = connect();
        Statement change = own.createStatement()) {
      own.setAutoCommit(false);
      change.executeUpdate("update " + first + " set n = n + 1");
      between.await();
      try {
        change.executeUpdate("update " + second + " set n = n + 1");
        return 0;
      } catch (SQLException failure) {
        return failure.getErrorCode();
      } finally {
        own.commit();
      }
    }
  }

  private static List<Integer> together(List<Callable<Integer>> tasks) throws Exception {
    List<Integer> results = new ArrayList<>();
    try (ExecutorService threads = Executors.newCachedThreadPool()) {
      for (Future<Integer> result : threads.invokeAll(tasks)) {
        results.add(result.get());
      }
    }
    return results;
  }
}
