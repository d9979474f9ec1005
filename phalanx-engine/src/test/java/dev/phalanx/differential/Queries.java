package dev.phalanx.differential;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * Draws queries that have one right answer. Each has the whole numbers A and B and the text T as
 * its columns, so any can stand inside any other.
 */
final class Queries {
  private final Dice dice;
  private final Expressions expressions;
  private final List<String> tables = new ArrayList<>(Tables.NAMES);
  private final List<String> definitions = new ArrayList<>();

  Queries(Dice dice) {
    this.dice = dice;
    this.expressions = new Expressions(dice, this);
  }

  String statement() {
    if (dice.oneIn(4)) {
      String name = define("", query(new Scope(List.of(), dice.below(2))));
      tables.addAll(Collections.nCopies(8, name));
    }
    String body = query(new Scope(List.of(), dice.pick(List.of(1, 1, 2, 2, 2, 3))));
    String with =
        definitions.isEmpty()
            ? ""
            : dice.spell("WITH ", "WITH RECURSIVE ") + String.join(", ", definitions) + " ";
    return "%sSELECT %s* FROM (%s) q ORDER BY %s"
        .formatted(
            with,
            dice.pick("", "/*+ PLACE_GROUP_BY PLACE_DISTINCT COALESCE_SQ OR_EXPAND */ "),
            body,
            expressions.totalOrder("q"));
  }

  /** Adds a query to the WITH clause and returns its name, for which it may say {self}. */
  String define(String columns, String query) {
    String name = dice.newName();
    definitions.add("%s%s AS (%s)".formatted(name, columns, query.replace("{self}", name)));
    return name;
  }

  /** A table, a view or a query in parentheses. */
  String source(Scope scope) {
    if (scope.depth() <= 0 || dice.oneIn(4)) {
      return dice.pick(tables);
    }
    return "(" + query((dice.oneIn(3) ? scope : scope.uncorrelated()).deeper()) + ")";
  }

  private String query(Scope scope) {
    Summaries summaries = new Summaries(dice, this, expressions);
    return switch (dice.below(21)) {
      case 0, 1 -> selection(scope);
      case 20 -> summaries.ofLargeTable();
      case 2, 3, 4, 5 -> join(scope);
      case 6, 7 -> setOperation(scope);
      case 8, 9 -> firstRows(scope);
      case 10, 11, 12 -> summaries.grouping(scope);
      case 13, 14, 15 -> summaries.window(scope);
      case 16 -> summaries.pivot(scope);
      case 17 -> dice.oneIn(3) ? sample() : summaries.totalsSideBySide(scope);
      default -> new Hierarchies(dice, this, expressions).draw(scope);
    };
  }

  private String selection(Scope outer) {
    String alias = dice.newName();
    Scope scope = outer.seeing(alias);
    return "SELECT %s%s FROM %s %s%s"
        .formatted(
            dice.pick("", "", "DISTINCT "),
            expressions.columns(scope),
            source(outer),
            alias,
            expressions.where(scope));
  }

  private String sample() {
    return dice.oracleOnly(
        "SELECT * FROM r SAMPLE (%d) SEED (%d)".formatted(20 + dice.below(70), dice.below(9)));
  }

  private String join(Scope outer) {
    String left = dice.newName();
    String right = dice.newName();
    Scope scope = outer.seeing(left).seeing(right);
    String kind = dice.pick("", "LEFT", "LEFT", "RIGHT", "FULL");
    String template =
        switch (dice.below(8)) {
          case 0 ->
              dice.spell(
                  "{columns} FROM {left}, {right} WHERE {l}.a = {r}.b(+) AND {r}.a(+) > 2 AND {test}",
                  "{columns} FROM {left} LEFT JOIN {right} ON {l}.a = {r}.b AND {r}.a > 2 WHERE {test}");
          case 1 ->
              dice.pick(
                  "a, {l}.b, {r}.t FROM {left} {kind} JOIN {right} USING (a)",
                  "a, b, t FROM {left} NATURAL {kind} JOIN {right}");
          case 2 -> lateral(outer.seeing(left), right);
          case 3 -> "{columns} FROM {left} LEFT JOIN {right} ON {link} WHERE {r}.a IS NULL";
          case 4 -> "{columns} FROM {left}, {right} WHERE {link} AND {test}";
          default ->
              "{columns} FROM {left} {kind} JOIN {right} ON {link}"
                  + dice.pick("", " AND {test}", " WHERE {test}");
        };
    return Dice.fill(
        "SELECT " + template,
        Map.of(
            "columns",
            expressions.columns(scope),
            "left",
            source(outer) + " " + left,
            "right",
            source(outer.deeper()) + " " + right,
            "link",
            expressions.link(left, right),
            "test",
            expressions.condition(scope),
            "kind",
            kind,
            "l",
            left,
            "r",
            right));
  }

  private String lateral(Scope scope, String alias) {
    String inner = dice.newName();
    String rows =
        "(SELECT * FROM %s %s WHERE %s)"
            .formatted(
                source(scope.flat()), inner, expressions.link(scope.aliases().getLast(), inner));
    String view = dice.oneIn(2) ? "(%s)".formatted(firstRowsOf(rows)) : rows;
    return "{columns} FROM {left}"
        + dice.pick(
                ", LATERAL @",
                dice.spell(" CROSS APPLY @", " CROSS JOIN LATERAL @"),
                dice.spell(" OUTER APPLY @", " LEFT JOIN LATERAL @ ON TRUE"))
            .replace("@", view + " " + alias);
  }

  private String setOperation(Scope scope) {
    String operator = dice.pick("UNION", "INTERSECT", "EXCEPT", dice.spell("MINUS", "EXCEPT"));
    return "SELECT * FROM %s %s %s%s SELECT * FROM %s %s"
        .formatted(
            source(scope),
            dice.newName(),
            operator,
            dice.pick("", " ALL"),
            source(scope),
            dice.newName());
  }

  private String firstRows(Scope scope) {
    return firstRowsOf(source(scope));
  }

  private String firstRowsOf(String source) {
    String alias = dice.newName();
    String template =
        switch (dice.below(5)) {
          case 0 -> "{all} ORDER BY {order} OFFSET 1 ROWS FETCH FIRST {n} ROWS ONLY";
          case 1 ->
              dice.spell(
                  "{all} ORDER BY {key} FETCH FIRST {n} ROWS WITH TIES",
                  "{all} QUALIFY RANK() OVER (ORDER BY {key}) <= {n}");
          case 2 ->
              dice.spell(
                  "{all} ORDER BY {order} FETCH FIRST {n}0 PERCENT ROWS ONLY",
                  "{all} QUALIFY (ROW_NUMBER() OVER (ORDER BY {order}) - 1) * 10 < {n} * COUNT(*) OVER ()");
          case 3 ->
              dice.spell(
                  "SELECT * FROM ({all} ORDER BY {order}) WHERE b > 0 AND ROWNUM <= {n}",
                  "{all} WHERE {x}.b > 0 ORDER BY {order} LIMIT {n}");
          default ->
              dice.spell(
                  "SELECT a, ROWNUM AS b, t FROM ({all} ORDER BY {order})",
                  "SELECT {x}.a, ROW_NUMBER() OVER (ORDER BY {order}) AS b, {x}.t FROM ({all}) {x}");
        };
    return Dice.fill(
        template,
        Map.of(
            "all", "SELECT * FROM " + source + " " + alias,
            "order", expressions.totalOrder(alias),
            "key", alias + dice.pick(".a", ".t") + expressions.direction(),
            "n", 1 + dice.below(9),
            "x", alias));
  }
}
