package dev.phalanx.planner.rewrite;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.phalanx.harness.Outcome;
import dev.phalanx.session.Database;
import dev.phalanx.session.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever hints a query has, its answer is the same, and its outline gives its plan again. */
class RandomHintTest {
  private static final int QUERIES = Integer.getInteger("queries", 80);
  private static final Pattern ALIAS = Pattern.compile("(\\w+)\\.[ab]\\b");
  private static final Pattern OUTLINE =
      Pattern.compile("BEGIN_OUTLINE_DATA.*END_OUTLINE_DATA", Pattern.DOTALL);
  private static final List<String> HINTS =
      List.of(
          "leading(%s)",
          "leading(%s %s)",
          "leading(%s %s)",
          "leading(%s (%s %s))",
          "ordered",
          "use_hash(%s)",
          "use_merge(%s)",
          "use_nl(%s %s)",
          "no_use_hash(%s)",
          "merge_sj",
          "swap_join_inputs(%s)",
          "no_swap_join_inputs(%s)",
          "pq_distribute(%s hash hash)",
          "pq_distribute(%s broadcast none)",
          "pq_distribute(%s none broadcast)",
          "px_join_filter(%s)",
          "no_px_join_filter(%s)",
          "pq_replicate(%s)",
          "no_pq_skew(%s)",
          "cardinality(%s 1e9)",
          "cardinality(1000000)",
          "no_merge(%s)",
          "no_gby_pushdown");

  private final SplittableRandom random = new SplittableRandom(31);

  @TempDir Path directory;

  @Test
  void hintsChangeNoAnswer() {
    try (Session session = connect()) {
      for (RandomCase drawn : RandomCase.draw(5, QUERIES).toList()) {
        session.rollback();
        for (SmallTable table : drawn.tables()) {
          for (List<@Nullable Object> row : table.rows()) {
            session.execute(
                "insert into %s values (%s, %s)".formatted(table.name(), row.get(0), row.get(1)));
          }
        }
        String sql = hinted(drawn.sql());
        drawn
            .expected()
            .ifPresent(rows ->
                assertEquals(
                    rows,
                    assertDoesNotThrow(() -> Outcome.rows(session.execute(sql)), sql).stream()
                        .sorted()
                        .toList(),
                    sql));
      }
    }
  }

  @Test
  void outlinesPinPlansWhileTablesChangeSize() {
    try (Session session = connect()) {
      for (int query = 0; query < QUERIES; query++) {
        String plain = query % 3 == 0 ? manyJoins() : new RandomQueries(random).statement();
        String sql =
            query % 2 == 0
                ? hinted(plain)
                : withHint(plain, "parallel(" + random.nextInt(1, 4) + ")");
        shuffle(session);
        String first = explain(session, sql);
        String pinned = withHint(sql.replaceFirst("/\\*\\+.*?\\*/", ""), outline(first));
        assertEquals(hashLine(first), hashLine(explain(session, pinned)), sql);
        shuffle(session);
        assertEquals(outline(first), outline(explain(session, pinned)), sql);
      }
    }
  }

  private Session connect() {
    Session session = Database.connect(directory.toString());
    RandomQueries.TABLES.forEach(
        name -> session.execute("create table " + name + " (a number, b number)"));
    session.setAutocommit(false);
    return session;
  }

  /** Changes all that the optimizer goes by. */
  private void shuffle(Session session) {
    session.rollback();
    for (String table : RandomQueries.TABLES) {
      session.execute(
          "insert into %s select nullif(level, 2), nullif(mod(level, 7), 2) from dual connect by level <= %d"
              .formatted(table, 4 << random.nextInt(10)));
    }
    session.execute(
        "alter session set optimizer_features_enable = '%s'"
            .formatted(pick(List.of("native", "11.2", "12.1"))));
  }

  private String manyJoins() {
    StringBuilder sql = new StringBuilder("SELECT x0.a, COUNT(*) FROM R x0");
    for (int table = 1, count = random.nextInt(3, 12); table < count; table++) {
      sql.append(
          " %s JOIN %s x%d ON x%d.%s %s x%d.a"
              .formatted(
                  pick(List.of("", "", "", "", "", "LEFT", "RIGHT", "FULL")),
                  pick(RandomQueries.TABLES),
                  table,
                  random.nextInt(table),
                  pick(List.of("a", "b")),
                  pick(List.of("=", "=", "=", "<")),
                  table));
    }
    return sql + " GROUP BY x0.a";
  }

  private String hinted(String sql) {
    List<String> aliases =
        ALIAS.matcher(sql).results().map(match -> match.group(1) + "@any").distinct().toList();
    String degree = "parallel(" + random.nextInt(1, 4) + ")";
    return Pattern.compile("SELECT")
        .matcher(sql)
        .replaceAll(_ -> {
          StringJoiner hints = new StringJoiner(" ", "SELECT /*+ ", " */").add(degree);
          for (int count = aliases.isEmpty() ? 0 : random.nextInt(5); count > 0; count--) {
            hints.add(pick(HINTS).formatted(pick(aliases), pick(aliases), pick(aliases)));
          }
          return hints.toString();
        });
  }

  private static String withHint(String sql, String hint) {
    return sql.replaceFirst("SELECT", Matcher.quoteReplacement("SELECT /*+ " + hint + " */"));
  }

  private static String explain(Session session, String sql) {
    assertDoesNotThrow(() -> session.execute("explain plan for " + sql), sql);
    return String.join(
        "\n",
        Outcome.rows(
            session.execute("select * from dbms_xplan.display(format => 'basic +outline ')")));
  }

  private static String outline(String plan) {
    return OUTLINE.matcher(plan).results().findFirst().orElseThrow().group();
  }

  private static String hashLine(String plan) {
    return plan.lines()
        .filter(line -> line.startsWith("Plan hash value"))
        .findFirst()
        .orElseThrow();
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
