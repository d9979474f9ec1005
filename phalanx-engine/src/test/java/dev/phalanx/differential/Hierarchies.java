package dev.phalanx.differential;

import java.util.List;
import java.util.Map;

/** Draws walks that end. DuckDB is given a recursive WITH in the place of CONNECT BY. */
record Hierarchies(Dice dice, Queries queries, Expressions expressions) {
  String draw(Scope scope) {
    return switch (dice.below(5)) {
      case 0, 1 -> connectBy(scope);
      case 2, 3 -> recursiveWith(scope.uncorrelated());
      default -> dice.oracleOnly(withLoops(scope));
    };
  }

  /** A grows from parent to child, so there is no loop. */
  private String connectBy(Scope scope) {
    String alias = dice.newName();
    Scope row = scope.seeing(alias);
    int shown = dice.below(3);
    Map<String, String> parts =
        Map.of(
            "rows",
                "(SELECT DISTINCT * FROM %s %s WHERE a < 10) %s"
                    .formatted(queries.source(scope), alias, alias),
            "start", expressions.condition(row),
            "step", expressions.condition(row.flat()),
            "kept", expressions.condition(row),
            "x", alias);
    String oracle =
        """
        SELECT {x}.a, %s AS b, {x}.t FROM {rows} WHERE {kept} START WITH {start}
        CONNECT BY PRIOR {x}.a = {x}.b AND PRIOR {x}.a < {x}.a AND LEVEL <= 3 AND {step}\
        """
            .formatted(List.of("LEVEL", "CONNECT_BY_ROOT {x}.b", "PRIOR {x}.b").get(shown));
    String duckDb =
        """
        WITH RECURSIVE walk AS (
        SELECT {x}.*, 1 AS depth, {x}.b AS root, NULLIF({x}.b, {x}.b) AS above FROM {rows} WHERE {start}
        UNION ALL SELECT {x}.*, depth + 1, root, walk.b FROM walk, {rows}
        WHERE walk.a = {x}.b AND walk.a < {x}.a AND depth < 3 AND {step})
        SELECT {x}.a, %s AS b, {x}.t FROM walk {x} WHERE {kept}\
        """
            .formatted(List.of("depth", "root", "above").get(shown));
    return Dice.fill(dice.spell(oracle, duckDb), parts);
  }

  /** Its order shows in ROWNUM. */
  private String withLoops(Scope scope) {
    String alias = dice.newName();
    return Dice.fill(
        """
        SELECT ROWNUM AS a, LEVEL * 4 + CONNECT_BY_ISLEAF * 2 + CONNECT_BY_ISCYCLE AS b,
        SYS_CONNECT_BY_PATH({x}.a, '/') AS t FROM (SELECT DISTINCT * FROM s) {x} START WITH {start}
        CONNECT BY NOCYCLE PRIOR {x}.a = {x}.b ORDER SIBLINGS BY {order}\
        """,
        Map.of(
            "x", alias,
            "start", expressions.condition(scope.seeing(alias)),
            "order", expressions.totalOrder(alias)));
  }

  private String recursiveWith(Scope scope) {
    String anchor = dice.newName();
    String parent = dice.newName();
    String child = dice.newName();
    String name =
        queries.define(
            " (a, b, t, hops)",
            Dice.fill(
                """
                SELECT CAST(a AS BIGINT), CAST(b AS BIGINT), t, 0 FROM {anchor} {union}
                SELECT {c}.a, {c}.b, {p}.t, hops + 1 FROM {self} {p} {kind} JOIN {table} {c} ON {link}
                WHERE hops < 2 AND {test}\
                """,
                Map.of(
                    "anchor", queries.source(scope.deeper()) + " " + anchor,
                    "union", dice.pick("UNION ALL", "UNION ALL", "UNION"),
                    "kind", dice.pick("", "", "LEFT"),
                    "table", dice.pick("s", "u", "v"),
                    "link", expressions.link(parent, child),
                    "test", expressions.condition(new Scope(List.of(parent, child), 0)),
                    "p", parent,
                    "c", child)));
    return "SELECT a, b + hops AS b, t FROM " + name;
  }
}
