package dev.phalanx.planner.rewrite;

import dev.phalanx.data.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/**
 * Draws nested, correlated queries over tables with the columns A and B. Each has one right answer:
 * whatever cuts rows off sorts them fully first, and every division is guarded.
 */
final class RandomQueries {
  static final List<String> TABLES = List.of("R", "S", "T");

  private final SplittableRandom random;
  private final List<String> tables = new ArrayList<>(TABLES);
  private int aliases;

  /**
   * What an expression may use.
   *
   * @param columns those of the nearest query last
   * @param divisors columns that a guard has found not to be zero
   * @param depth how many more levels of queries may follow
   */
  private record Scope(List<String> columns, List<String> divisors, int depth) {
    Scope seeing(String alias) {
      return new Scope(Lists.concat(columns, List.of(alias + ".a", alias + ".b")), divisors, depth);
    }

    Scope dividingBy(String column) {
      return new Scope(columns, Lists.concat(divisors, List.of(column)), depth);
    }

    Scope deeper() {
      return new Scope(columns, divisors, depth - 1);
    }
  }

  RandomQueries(SplittableRandom random) {
    this.random = random;
  }

  String statement() {
    String with = "";
    if (random.nextInt(6) == 0) {
      with = "WITH w AS (" + query(new Scope(List.of(), List.of(), 1), 2) + ") ";
      tables.addAll(List.of("w", "w"));
    }
    Scope scope = new Scope(List.of(), List.of(), random.nextInt(1, 4));
    if (random.nextInt(8) > 0) {
      return with + query(scope, 2);
    }
    // A subquery that may have too many rows, for some outer rows.
    Scope outer = scope.seeing("o").deeper();
    return "%sSELECT o.a, CASE WHEN %s THEN (%s) END FROM %s o"
        .formatted(with, condition(outer), query(outer, 1), pick(tables));
  }

  /** Its columns are A and, if there are two, B. */
  private String query(Scope outer, int width) {
    String order = width == 1 ? " ORDER BY 1" : " ORDER BY 1 DESC, 2";
    return switch (random.nextInt(12)) {
      case 0 -> block(outer, width) + " UNION ALL " + block(outer.deeper(), width);
      case 1 ->
          "%s%s OFFSET %d ROWS FETCH FIRST %d ROWS ONLY"
              .formatted(block(outer, width), order, random.nextInt(2), random.nextInt(1, 4));
      case 2 -> {
        String alias = alias();
        yield "SELECT %s FROM (%s ORDER BY 1, 2) %s WHERE %s AND ROWNUM <= 2"
            .formatted(
                width == 1 ? "a" : "a, b + ROWNUM b",
                block(outer.deeper(), 2),
                alias,
                condition(outer.seeing(alias)));
      }
      default -> block(outer, width);
    };
  }

  private String block(Scope outer, int width) {
    String alias = alias();
    Scope scope = outer.seeing(alias);
    String from = " FROM " + table(outer) + " " + alias;
    for (int joins = random.nextInt(-3, 3); joins > 0; joins--) {
      String other = alias();
      scope = scope.seeing(other);
      String kind = pick(List.of("INNER", "LEFT", "LEFT", "RIGHT", "FULL"));
      from += " %s JOIN %s %s ON %s".formatted(kind, table(outer), other, condition(scope));
    }
    if (random.nextInt(5) > 0) {
      from += " WHERE " + condition(scope);
    }
    Scope local = scope;
    String having = random.nextInt(3) == 0 ? " HAVING " + aggregate(scope, alias) + " < 3" : "";
    return switch (random.nextInt(8)) {
      case 0 ->
          select(width, aggregate(local, alias), () -> aggregate(local, alias)) + from + having;
      case 1 ->
          select(width, aggregate(local, alias), () -> alias + ".a")
              + from
              + " GROUP BY "
              + alias
              + ".a"
              + having;
      case 2 -> select(width, "DISTINCT " + value(local), () -> value(local)) + from;
      default -> select(width, value(local), () -> value(local)) + from;
    };
  }

  private static String select(int width, String first, Supplier<String> second) {
    return "SELECT " + first + " a" + (width == 1 ? "" : ", " + second.get() + " b");
  }

  private String table(Scope outer) {
    return outer.depth() > 0 && random.nextInt(4) == 0
        ? "(" + query(outer.deeper(), 2) + ")"
        : pick(tables);
  }

  /** The argument reads the block's own table, or else it would belong to an enclosing block. */
  private String aggregate(Scope scope, String alias) {
    String argument = alias + pick(List.of(".a", ".b"));
    if (random.nextInt(3) == 0) {
      argument += " + " + value(scope);
    }
    return random.nextInt(4) == 0
        ? "COUNT(*)"
        : "%s(%s%s)"
            .formatted(
                pick(List.of("COUNT", "SUM", "MIN", "MAX")),
                pick(List.of("", "DISTINCT ")),
                argument);
  }

  private String condition(Scope scope) {
    if (scope.depth() > 0 && random.nextInt(3) == 0) {
      return subqueryCondition(scope.deeper());
    }
    String column = column(scope);
    return switch (random.nextInt(16)) {
      case 0, 1 -> "(" + condition(scope) + " AND " + condition(scope) + ")";
      case 2 -> "(" + condition(scope) + " OR " + condition(scope) + ")";
      case 3 -> "NOT (" + condition(scope) + ")";
      case 4 -> value(scope) + pick(List.of(" IS NULL", " IS NOT NULL"));
      case 5 -> "(" + column + " <> 0 AND " + condition(scope.dividingBy(column)) + ")";
      case 6 ->
          "(%1$s = %2$s AND %3$s OR %4$s AND %2$s = %1$s)"
              .formatted(column, column(scope), condition(scope), condition(scope));
      case 7 ->
          "(%1$s = 1 AND %2$s < 2 OR %1$s IN (0, 2) AND %2$s > 0)".formatted(column, column(scope));
      case 8, 9, 10, 11 -> column + " = " + pick(scope.columns());
      default -> value(scope) + operator() + value(scope);
    };
  }

  private String subqueryCondition(Scope scope) {
    String not = pick(List.of("", "NOT "));
    return switch (random.nextInt(5)) {
      case 0, 1 -> not + "EXISTS (" + query(scope, 1) + ")";
      case 2 -> "%s %sIN (%s)".formatted(value(scope), not, query(scope, 1));
      case 3 -> "(%s, %s) %sIN (%s)".formatted(value(scope), value(scope), not, query(scope, 2));
      default ->
          "%s%s%s (%s)"
              .formatted(value(scope), operator(), pick(List.of("ANY", "ALL")), query(scope, 1));
    };
  }

  private String value(Scope scope) {
    if (scope.depth() > 0 && random.nextInt(8) == 0) {
      return singleValue(scope.deeper());
    }
    if (!scope.divisors().isEmpty() && random.nextInt(3) == 0) {
      return "6 / " + pick(scope.divisors());
    }
    String column = column(scope);
    return switch (random.nextInt(16)) {
      case 0, 1 -> String.valueOf(random.nextInt(4));
      case 2 -> "(" + value(scope) + " + " + value(scope) + ")";
      case 3 -> "COALESCE(" + value(scope) + ", " + value(scope) + ")";
      case 4 -> "CASE WHEN %s THEN %s END".formatted(condition(scope), value(scope));
      case 5 ->
          "CASE WHEN %s = 0 THEN 1 ELSE %s END".formatted(column, value(scope.dividingBy(column)));
      default -> column;
    };
  }

  private String singleValue(Scope outer) {
    String alias = alias();
    Scope scope = outer.seeing(alias);
    String from = " FROM " + table(outer) + " " + alias + " WHERE " + condition(scope);
    return switch (random.nextInt(4)) {
      case 0 -> "(SELECT " + value(scope) + from + " ORDER BY 1 FETCH FIRST 1 ROW ONLY)";
      case 1 -> "(SELECT " + aggregate(scope, alias) + from + " HAVING COUNT(*) <> 1)";
      default -> "(SELECT " + aggregate(scope, alias) + from + ")";
    };
  }

  /** Mostly a column of the nearest table. */
  private String column(Scope scope) {
    List<String> columns = scope.columns();
    return pick(
        random.nextInt(3) == 0 ? columns : columns.subList(columns.size() - 2, columns.size()));
  }

  private String operator() {
    return pick(List.of(" = ", " = ", " <> ", " < ", " <= ", " > ", " >= "));
  }

  private String alias() {
    return "q" + ++aliases;
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
