package dev.phalanx.differential;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Draws values and conditions, with subqueries of every kind. None can fail. */
record Expressions(Dice dice, Queries queries) {
  String columns(Scope scope) {
    return "%s AS a, %s AS b, %s AS t".formatted(number(scope), number(scope), text(scope));
  }

  String where(Scope scope) {
    return dice.oneIn(3) ? " WHERE " + condition(scope) : "";
  }

  String number(Scope scope) {
    return switch (dice.below(scope.depth() > 0 ? 16 : 14)) {
      case 0 -> "COALESCE(%s, %d)".formatted(number(scope), dice.below(5));
      case 1 -> "(%s %s %s)".formatted(number(scope), dice.pick("+", "-"), column(scope));
      case 2 -> "MOD(%s, 3)".formatted(number(scope));
      case 3 ->
          "CASE WHEN %s THEN %s%s END"
              .formatted(condition(scope), column(scope), dice.pick("", " ELSE 1"));
      case 14, 15 -> singleValue(scope);
      default -> column(scope);
    };
  }

  String text(Scope scope) {
    String column = alias(scope) + ".t";
    return dice.oneIn(8) ? "COALESCE(%s, %s)".formatted(column, dice.pick(Tables.TEXTS)) : column;
  }

  String condition(Scope scope) {
    return switch (dice.below(scope.depth() > 0 ? 16 : 10)) {
      case 0 -> "(%s AND %s)".formatted(condition(scope), condition(scope.flat()));
      case 1 -> "(%s OR %s)".formatted(condition(scope), condition(scope.flat()));
      case 2 -> "NOT (%s)".formatted(condition(scope));
      case 3 -> column(scope) + dice.pick(" IS NULL", " IS NOT NULL");
      case 4 -> "%s %s %s".formatted(text(scope), comparison(), dice.pick(Tables.TEXTS));
      case 5 -> column(scope) + dice.pick(" IN (1, 2, 5)", " NOT IN (0, 4)", " BETWEEN 2 AND 7");
      case 6, 7 -> "%s %s %d".formatted(number(scope), comparison(), dice.below(8));
      case 8, 9 -> "%s %s %s".formatted(number(scope), comparison(), column(scope));
      default -> search(scope);
    };
  }

  /** Relates two relations, mostly by keys. */
  String link(String left, String right) {
    return Dice.fill(
        dice.pick(
            "{l}.a = {r}.a",
            "{l}.b = {r}.a",
            "{l}.a = {r}.b",
            "{l}.a = {r}.a AND {l}.t = {r}.t",
            "{l}.a = {r}.a AND {l}.b <> {r}.b",
            "({l}.a = {r}.a OR {l}.b = {r}.b)",
            "{l}.a BETWEEN {r}.b AND {r}.b + 1"),
        Map.of("l", left, "r", right));
  }

  String direction() {
    return dice.pick("", "", " DESC", " NULLS FIRST", " DESC NULLS LAST");
  }

  /** An order in which only equal rows tie. */
  String totalOrder(String alias) {
    StringJoiner keys = new StringJoiner(", ");
    for (char column : dice.pick("abt", "bat", "tab", "tba", "atb").toCharArray()) {
      String key = alias + "." + column;
      boolean asDouble = column != 't' && dice.oneIn(5);
      String type = dice.spell("BINARY_DOUBLE", "DOUBLE");
      keys.add((asDouble ? "CAST(%s AS %s)".formatted(key, type) : key) + direction());
    }
    return keys.toString();
  }

  private String search(Scope scope) {
    String inner = dice.newName();
    String rows = subqueryRows(scope, inner);
    String not = dice.pick("", "NOT ");
    return switch (dice.below(5)) {
      case 0, 1 -> "%sEXISTS (SELECT 1 %s)".formatted(not, rows);
      case 2 -> "%s %sIN (SELECT %s.b %s)".formatted(column(scope), not, inner, rows);
      case 3 ->
          "%s %s %s (SELECT %s.a %s)"
              .formatted(column(scope), comparison(), dice.pick("ANY", "ALL"), inner, rows);
      default -> rowIn(scope, inner, rows);
    };
  }

  /** DuckDB compares rows by rules of its own, so it is given the definition. */
  private String rowIn(Scope scope, String inner, String rows) {
    return Dice.fill(
        dice.spell(
            "({n}, {t}) IN (SELECT {i}.a, {i}.t {rows})",
            """
            (SELECT CASE MAX(CASE a = {n} AND t = {t} WHEN TRUE THEN 2 WHEN FALSE THEN 0 ELSE 1 END)
            WHEN 2 THEN TRUE WHEN 1 THEN NULL ELSE FALSE END FROM (SELECT {i}.a, {i}.t {rows}))\
            """),
        Map.of("n", column(scope), "t", text(scope), "i", inner, "rows", rows));
  }

  /** Sometimes two, which differ in their aggregate and their filter only. */
  private String singleValue(Scope scope) {
    String inner = dice.newName();
    String rows = subqueryRows(scope, inner);
    String value = "(SELECT %s %s)".formatted(total(inner), rows);
    if (!dice.oneIn(3)) {
      return value;
    }
    return "(%s - (SELECT %s %s AND %s))"
        .formatted(value, total(inner), rows, condition(new Scope(List.of(inner), 0)));
  }

  private String total(String alias) {
    return dice.pick("COUNT(*)", "SUM(@.b)", "MAX(@.a)", "COUNT(DISTINCT @.t)").replace("@", alias);
  }

  private String subqueryRows(Scope scope, String inner) {
    String source = queries.source(scope.deeper());
    String condition =
        dice.oneIn(2)
            ? link(alias(scope), inner)
            : condition((dice.oneIn(2) ? scope : scope.uncorrelated()).seeing(inner).deeper());
    return "FROM %s %s WHERE %s".formatted(source, inner, condition);
  }

  private String comparison() {
    return dice.pick("=", "<>", "<>", "<", "<=", ">", ">=");
  }

  private String column(Scope scope) {
    return alias(scope) + dice.pick(".a", ".b");
  }

  private String alias(Scope scope) {
    return dice.oneIn(2) ? scope.aliases().getLast() : dice.pick(scope.aliases());
  }
}
