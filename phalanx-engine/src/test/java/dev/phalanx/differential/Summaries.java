package dev.phalanx.differential;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Draws groupings, analytic functions and pivots. In a template, {x} is the rows' alias. */
record Summaries(Dice dice, Queries queries, Expressions expressions) {
  String grouping(Scope outer) {
    String alias = dice.newName();
    String rows = queries.source(outer) + " " + alias;
    String described = alias;
    if (dice.oneIn(2)) {
      described = dice.newName();
      rows +=
          " %s JOIN %s %s ON %s"
              .formatted(
                  dice.pick("", "LEFT", "RIGHT"),
                  queries.source(outer.flat()),
                  described,
                  expressions.link(alias, described));
    }
    // DuckDB has a grand total even of no rows.
    String having =
        " HAVING COUNT(*) > "
            + dice.pick("0", "0", "1", "(SELECT COUNT(*) FROM s WHERE s.t = {d}.t AND s.b > 3)");
    String template =
        switch (dice.below(6)) {
          case 0 -> "COUNT(*) AS a, {total} AS b, {text} AS t FROM {rows}";
          case 1 -> "{d}.a, {total} AS b, {text} AS t FROM {rows} GROUP BY {d}.a";
          case 2, 3 -> "{d}.b AS a, {total} AS b, {d}.t FROM {rows} GROUP BY {d}.t, {d}.b" + having;
          default ->
              "{d}.a, {total} + GROUPING_ID({d}.a, {d}.t) AS b, {d}.t FROM {rows} GROUP BY "
                  + dice.pick(
                      "ROLLUP ({d}.a, {d}.t)",
                      "CUBE ({d}.t, {d}.a)",
                      "{d}.t, ROLLUP ({d}.a)",
                      "GROUPING SETS ({d}.a, {d}.t, ({d}.a, {d}.t), ())")
                  + having;
        };
    return Dice.fill(
        "SELECT " + template,
        Map.of(
            "rows",
            rows + expressions.where(outer.seeing(described).seeing(alias)),
            "total",
            dice.oneIn(6)
                ? "SUM(%s)".formatted(expressions.number(outer.uncorrelated().seeing(alias)))
                : total().replace("{x}", alias),
            "text",
            textTotal().replace("{x}", alias),
            "d",
            described));
  }

  /** Totals of the same tables under different filters. */
  String totalsSideBySide(Scope outer) {
    String alias = dice.newName();
    String other = dice.newName();
    Scope scope = new Scope(List.of(other, alias), 0);
    String rows =
        "%s %s, %s %s WHERE %s"
            .formatted(
                queries.source(outer.flat()),
                alias,
                queries.source(outer.flat()),
                other,
                expressions.link(alias, other));
    StringJoiner views = new StringJoiner(", ", "SELECT * FROM ", "");
    for (String total : List.of(plainTotal() + " AS a", total() + " AS b", "MIN({x}.t) AS t")) {
      views.add(
          "(SELECT %s FROM %s AND %s) %s"
              .formatted(
                  total.replace("{x}", alias), rows, expressions.condition(scope), dice.newName()));
    }
    return views.toString();
  }

  /** A few rows that depend on how many were scanned, grouped or sorted. */
  String ofLargeTable() {
    String alias = dice.newName();
    String filter =
        dice.pick(
            "t LIKE '%ral%12%'",
            "t NOT LIKE '%have%7'",
            "t <> 'k17'",
            "b <> 5",
            expressions.condition(new Scope(List.of(alias), 0)));
    return Dice.fill(
        dice.pick(
            "SELECT MOD(a, 9) AS a, SUM(b) AS b, MAX(t) AS t FROM {rows} GROUP BY {x}.a HAVING MOD(SUM(b), 4) = 0",
            "SELECT * FROM {rows} ORDER BY {order} OFFSET 40 ROWS FETCH FIRST 20 ROWS ONLY",
            "SELECT * FROM {rows} QUALIFY MOD(ROW_NUMBER() OVER (ORDER BY {order}), 151) = 1"),
        Map.of(
            "rows",
            "big " + alias + " WHERE " + filter,
            "order",
            expressions.totalOrder(alias),
            "x",
            alias));
  }

  String window(Scope scope) {
    String alias = dice.newName();
    String partition = dice.pick("", "PARTITION BY {x}.a ", "PARTITION BY {x}.t ");
    String byKey = partition + "ORDER BY {x}.b" + expressions.direction();
    String byRow = partition + "ORDER BY " + expressions.totalOrder(alias);
    String call =
        switch (dice.below(7)) {
          case 0 -> "%s() OVER (%s)".formatted(dice.pick("RANK", "DENSE_RANK"), byKey);
          case 1 -> "%s OVER (%s)".formatted(dice.pick("ROW_NUMBER()", "NTILE(4)"), byRow);
          case 2 -> "%s OVER (%s)".formatted(dice.pick("LAG({x}.b)", "LEAD({x}.a, 2, 7)"), byRow);
          case 3 ->
              "%s OVER (%s)"
                  .formatted(
                      dice.pick(
                          plainTotal(),
                          "COUNT(DISTINCT {x}.a)",
                          "SUM(%s)".formatted(expressions.number(scope.seeing(alias)))),
                      dice.pick(partition, byKey));
          case 4 ->
              "%s OVER (%s %s)".formatted(plainTotal(), byKey, frame(dice.pick("RANGE", "GROUPS")));
          case 5 -> "%s OVER (%s %s)".formatted(plainTotal(), byRow, frame("ROWS"));
          default ->
              "%s({x}.b%s) OVER (%s %s)"
                  .formatted(
                      dice.pick("FIRST_VALUE", "LAST_VALUE"),
                      dice.pick("", " IGNORE NULLS"),
                      byRow,
                      frame("ROWS"));
        };
    String template =
        dice.oneIn(3)
            ? "SELECT * FROM {rows} QUALIFY " + call + dice.pick(" <= 2", " = 1", " > 3")
            : "SELECT {x}.a, " + call + " AS b, {x}.t FROM {rows}";
    String rows = queries.source(scope) + " " + alias + expressions.where(scope.seeing(alias));
    return Dice.fill(template, Map.of("x", alias, "rows", rows));
  }

  String pivot(Scope scope) {
    String template =
        switch (dice.below(3)) {
          case 0 ->
              dice.spell(
                  "SELECT p AS a, q AS b, t FROM (SELECT * FROM {rows}) PIVOT (SUM(b) FOR a IN (1 AS p, 4 AS q))",
                  "SELECT SUM(b) FILTER (a = 1) AS a, SUM(b) FILTER (a = 4) AS b, t FROM {rows} GROUP BY t");
          case 1 ->
              dice.spell(
                  "SELECT k AS a, n AS b, t FROM (SELECT * FROM {rows}) UNPIVOT (n FOR k IN (a AS 1, b AS 2))",
                  "SELECT * FROM (SELECT UNNEST([1, 2]) AS a, UNNEST([{x}.a, {x}.b]) AS b, t FROM {rows}) WHERE b IS NOT NULL");
          default ->
              dice.spell(
                  "SELECT k AS a, n AS b, t FROM (SELECT * FROM {rows}) UNPIVOT INCLUDE NULLS (n FOR k IN (a AS 1, b AS 2))",
                  "SELECT UNNEST([1, 2]) AS a, UNNEST([{x}.a, {x}.b]) AS b, t FROM {rows}");
        };
    String alias = dice.newName();
    return Dice.fill(template, Map.of("x", alias, "rows", queries.source(scope) + " " + alias));
  }

  private String frame(String unit) {
    return unit
        + " BETWEEN "
        + dice.pick(
            "UNBOUNDED PRECEDING AND CURRENT ROW",
            "UNBOUNDED PRECEDING AND 1 PRECEDING",
            "2 PRECEDING AND 1 FOLLOWING",
            "3 PRECEDING AND 2 PRECEDING",
            "CURRENT ROW AND 2 FOLLOWING",
            "1 FOLLOWING AND UNBOUNDED FOLLOWING");
  }

  private String plainTotal() {
    return dice.pick("COUNT(*)", "COUNT({x}.t)", "SUM({x}.b)", "MIN({x}.a)", "MAX({x}.b)");
  }

  private String total() {
    return switch (dice.below(9)) {
      case 0 -> dice.pick("COUNT(DISTINCT {x}.b)", "SUM(DISTINCT {x}.a)");
      case 1 -> plainTotal() + " FILTER (WHERE {x}.a > 3)";
      case 2 ->
          whole(
              dice.pick(
                  "AVG({x}.b)",
                  "MEDIAN({x}.b)",
                  "VAR_POP({x}.b)",
                  "STDDEV_SAMP({x}.a)",
                  "COVAR_POP({x}.a, {x}.b)",
                  "REGR_AVGX({x}.a, {x}.b)",
                  "PERCENTILE_CONT(0.25) WITHIN GROUP (ORDER BY {x}.b)"));
      case 3 ->
          dice.pick(
              "PERCENTILE_DISC(0.5) WITHIN GROUP (ORDER BY {x}.a)",
              dice.spell(
                  "MIN({x}.b) KEEP (DENSE_RANK LAST ORDER BY {x}.t)",
                  "FIRST({x}.b ORDER BY {x}.t DESC, {x}.b)"));
      default -> plainTotal();
    };
  }

  private String textTotal() {
    return dice.pick(
        "MIN({x}.t)",
        "MAX({x}.t)",
        dice.spell(
            "LISTAGG(SUBSTR({x}.t, -1)) WITHIN GROUP (ORDER BY {x}.b, {x}.t)",
            "STRING_AGG(SUBSTR({x}.t, -1), '' ORDER BY {x}.b, {x}.t)"));
  }

  /** The odd addend keeps a fraction away from where DuckDB's doubles could round differently. */
  private static String whole(String fraction) {
    return "CAST(FLOOR(%s * 4 + 0.0123457) AS BIGINT)".formatted(fraction);
  }
}
