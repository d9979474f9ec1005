package dev.phalanx.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

/**
 * Many connections in little memory run, cancel and abandon statements. Each statement that is not
 * cancelled must give its answer: none may hang, or fail for memory because others arrived.
 */
final class RandomQueueTest extends QueuedTest {
  private static final int CONNECTIONS = 12;
  private static final int STEPS = Integer.getInteger("queue.steps", 6);
  private static final int CANCELLED = 1013;

  /** The first column of each adds up to {@link #SUM}. */
  private static final List<String> QUERIES =
      List.of(
          "select /*+ %s */ n from t",
          "select /*+ %s */ n from wide order by s desc",
          "select /*+ %s */ max(n) from wide group by s",
          "select /*+ %s leading(w t) no_swap_join_inputs(t) */ t.n, w.s from wide w join t on t.n = w.n",
          """
          select /*+ %s leading(w t) no_swap_join_inputs(t) */ w.n, w.s
          from wide w join t on t.n = w.one where t.n <= 2\
          """);

  @Test
  void everyStatementEndsWithItsAnswerOrItsCancel() throws Exception {
    statement.execute("create table wide as select n, sign(n) one, rpad(n, 80, 'x') s from t");
    statement.execute("alter system set pga_aggregate_target = 8M parallel_max_servers = 7");
    List<Future<Integer>> clients = new ArrayList<>();
    for (int seed = 0; seed < CONNECTIONS; seed++) {
      Connection client = another().getConnection();
      SplittableRandom random = new SplittableRandom(seed);
      clients.add(inBackground(() -> converse(client, random)));
    }
    int answers = 0;
    for (Future<Integer> client : clients) {
      answers += client.get();
    }
    assertTrue(answers > CONNECTIONS);
    String highWater = "select value from v$pq_sysstat where trim(statistic) = 'Servers Highwater'";
    assertTrue(valueOf(statement, highWater) <= 7);
  }

  /** Returns how many answers it checked. It leaves some cursors open. */
  private static int converse(Connection client, SplittableRandom random) throws Exception {
    List<ResultSet> halfFetched = new ArrayList<>();
    int answers = 0;
    for (int step = 0; step < STEPS; step++) {
      String query = randomQuery(random);
      Statement statement = client.createStatement();
      switch (random.nextInt(5)) {
        case 0 -> cancelSoon(statement, query, random.nextInt(30));
        case 1 -> {
          halfFetched.add(statement.executeQuery(query));
          assertTrue(halfFetched.getLast().next());
        }
        default -> {
          assertEquals(SUM, valueOf(statement, query), query);
          answers++;
        }
      }
      if (!halfFetched.isEmpty() && random.nextInt(4) == 0) {
        ResultSet rows = halfFetched.removeFirst();
        assertEquals(SUM, rows.getLong(1) + sumOfRest(rows));
      }
    }
    return answers;
  }

  private static String randomQuery(SplittableRandom random) {
    String hints =
        "parallel("
            + random.nextInt(1, 7)
            + ")"
            + (random.nextInt(4) == 0 ? " no_statement_queuing" : "");
    return QUERIES.get(random.nextInt(QUERIES.size())).formatted(hints);
  }

  private static void cancelSoon(Statement statement, String query, int millis) throws Exception {
    Future<Boolean> cancel =
        inBackground(() -> {
          Thread.sleep(millis);
          statement.cancel();
          return true;
        });
    try {
      assertEquals(SUM, valueOf(statement, query), query);
    } catch (SQLException failure) {
      assertEquals(CANCELLED, failure.getErrorCode(), failure.getMessage());
    }
    cancel.get();
  }
}
