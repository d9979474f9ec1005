package dev.phalanx.differential;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.StringJoiner;

/** The data. It is full of duplicates and NULLs, and its texts differ only far from their start. */
final class Tables {
  static final List<String> NAMES =
      List.of("r", "r", "r", "r", "r", "r", "r", "r", "s", "s", "s", "s", "u", "u", "v", "v", "e");
  static final List<String> TEXTS =
      List.of(
          "'k'",
          "'eight ch'",
          "'eight chz'",
          "'a start that several texts have'",
          "'a start that several texts have 1'",
          "'a start that several texts have 2'");

  private Tables() {}

  static List<String> statements() {
    SplittableRandom random = new SplittableRandom(1);
    List<String> statements = new ArrayList<>();
    for (String table : List.of("r", "s", "u", "e", "staged")) {
      statements.add("CREATE TABLE " + table + " (a BIGINT, b BIGINT, t VARCHAR(40))");
    }
    statements.add(randomRows("r", 60, random));
    statements.add(randomRows("s", 14, random));
    statements.add(largeTable(random));
    statements.add("CREATE TABLE big AS SELECT * FROM staged");
    for (int node = 1; node < 10; node++) {
      // A tree, in which B is the parent of A.
      statements.add(
          "INSERT INTO u VALUES (%d, %d, %s)"
              .formatted(node, node / 2, TEXTS.get(node % TEXTS.size())));
    }
    statements.add(
        "CREATE VIEW v AS SELECT s.a, u.b, s.t FROM s LEFT JOIN u ON s.b = u.a WHERE s.a <> 3");
    return statements;
  }

  /** A has runs of equal values, and T has too many different ones for a dictionary. */
  private static String largeTable(SplittableRandom random) {
    StringJoiner rows = new StringJoiner(", ", "INSERT INTO staged VALUES ", "");
    for (int row = 0; row < 4_000; row++) {
      String text = TEXTS.get(row % TEXTS.size()).replaceAll("'$", random.nextInt(900) + "'");
      rows.add(withNulls(List.of(row / 50, random.nextInt(-2, 30), text), 40, random));
    }
    return rows.toString();
  }

  private static String withNulls(List<Object> values, int oneIn, SplittableRandom random) {
    StringJoiner row = new StringJoiner(", ", "(", ")");
    values.forEach(value -> row.add(random.nextInt(oneIn) == 0 ? "NULL" : value.toString()));
    return row.toString();
  }

  private static String randomRows(String table, int count, SplittableRandom random) {
    StringJoiner rows = new StringJoiner(", ", "INSERT INTO " + table + " VALUES ", "");
    for (int row = 0; row < count; row++) {
      String text = TEXTS.get(random.nextInt(TEXTS.size()));
      rows.add(withNulls(List.of(random.nextInt(10), random.nextInt(-2, 8), text), 8, random));
    }
    return rows.toString();
  }
}
