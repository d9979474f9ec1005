package dev.phalanx.differential;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** The choices that make one query. A seed makes the same ones for either dialect. */
final class Dice {
  enum Dialect {
    ORACLE,
    DUCKDB
  }

  private final SplittableRandom random;
  private final Dialect dialect;
  private int names;
  private boolean portable = true;

  Dice(long seed, Dialect dialect) {
    this.random = new SplittableRandom(seed);
    this.dialect = dialect;
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  boolean oneIn(int chances) {
    return below(chances) == 0;
  }

  String pick(String... choices) {
    return pick(List.of(choices));
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  String newName() {
    return "x" + ++names;
  }

  String spell(String oracle, String duckDb) {
    return dialect == Dialect.ORACLE ? oracle : duckDb;
  }

  /** Notes a construct that DuckDB has no way to say. */
  String oracleOnly(String text) {
    portable = false;
    return text;
  }

  boolean isPortable() {
    return portable;
  }

  /** Fills each {@code {name}} in. A name that occurs twice gets the same text. */
  static String fill(String template, Map<String, ?> parts) {
    String text = template;
    for (var part : parts.entrySet()) {
      text = text.replace("{" + part.getKey() + "}", part.getValue().toString());
    }
    return text;
  }
}
