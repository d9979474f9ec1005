package dev.phalanx.planner.rewrite;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.phalanx.harness.Outcome;
import dev.phalanx.session.Database;
import dev.phalanx.session.Session;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The whole engine agrees with the naive evaluator on nested, correlated queries. */
class RandomQueryTest {
  @TempDir Path directory;

  @Test
  void serially() {
    checkAll(2, "alter session disable parallel query");
  }

  @Test
  void inParallel() {
    checkAll(3, "alter session force parallel query parallel 3");
  }

  private void checkAll(long seed, String setting) {
    try (Session session = Database.connect(directory.toString())) {
      session.execute(setting);
      RandomQueries.TABLES.forEach(
          name -> session.execute("create table " + name + " (a number, b number)"));
      session.setAutocommit(false);
      RandomCase.draw(seed, 200)
          .forEach(drawn -> assertDoesNotThrow(() -> check(drawn, session), drawn::toString));
    }
  }

  private static void check(RandomCase drawn, Session session) {
    session.rollback();
    for (SmallTable table : drawn.tables()) {
      for (List<@Nullable Object> row : table.rows()) {
        session.execute(
            "insert into %s values (%s, %s)".formatted(table.name(), row.get(0), row.get(1)));
      }
    }
    drawn
        .expected()
        .ifPresent(rows ->
            assertEquals(
                rows, Outcome.rows(session.execute(drawn.sql())).stream().sorted().toList()));
  }
}
