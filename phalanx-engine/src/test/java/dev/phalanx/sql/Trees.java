package dev.phalanx.sql;

import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.Query;
import dev.phalanx.sql.tree.SelectItem;
import dev.phalanx.sql.tree.Statement;

/** Shortcuts from text to parts of a syntax tree. */
final class Trees {
  private Trees() {}

  static Statement statement(String sql) {
    return Parser.parse(sql).statement();
  }

  static Query query(String sql) {
    return ((Statement.Select) statement(sql)).query();
  }

  static Query.Select select(String sql) {
    return (Query.Select) query(sql);
  }

  static Expression expression(String text) {
    return ((SelectItem.Value) select("select " + text).items().getFirst()).expression();
  }

  /** The tree as text without its positions, so that two spellings can be compared. */
  static String shape(Object tree) {
    return tree.toString().replaceAll("line \\d+, column \\d+", "");
  }
}
