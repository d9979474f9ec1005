package dev.phalanx.sql;

import dev.phalanx.sql.grammar.SqlParser;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.WritableToken;

/**
 * Finds the parentheses that enclose a query, in one pass before parsing.
 *
 * <p>{@code ((SELECT ...) + 1)}, {@code ((SELECT ...) JOIN t ...)} and {@code ((SELECT ...) UNION
 * ...)} differ only after the inner query. A parser that looked that far ahead at every level would
 * take quadratic time, so the outer parenthesis of the last gets a token type of its own, as does
 * every parenthesis directly before SELECT, WITH or VALUES.
 */
final class QueryParentheses {
  private QueryParentheses() {}

  static void mark(List<Token> tokens) {
    Deque<Integer> unclosed = new ArrayDeque<>();
    // The parentheses around a query, and those that only repeat such a pair.
    BitSet aroundQuery = new BitSet();
    for (int index = 0; index < tokens.size() - 1; index++) {
      int type = tokens.get(index).getType();
      int next = tokens.get(index + 1).getType();
      if (type == SqlParser.OPEN) {
        unclosed.push(index);
        if (startsQuery(next)) {
          aroundQuery.set(index);
          retype(tokens.get(index));
        }
      } else if (type == SqlParser.CLOSE && !unclosed.isEmpty()) {
        int inner = unclosed.pop();
        int outer = inner - 1;
        if (aroundQuery.get(inner) && !unclosed.isEmpty() && unclosed.element() == outer) {
          aroundQuery.set(outer, next == SqlParser.CLOSE || continuesQuery(next));
          if (continuesQuery(next)) {
            retype(tokens.get(outer));
          }
        }
      }
    }
  }

  private static void retype(Token parenthesis) {
    ((WritableToken) parenthesis).setType(SqlParser.OPEN_QUERY);
  }

  private static boolean startsQuery(int type) {
    return type == SqlParser.SELECT || type == SqlParser.WITH || type == SqlParser.VALUES;
  }

  private static boolean continuesQuery(int type) {
    return switch (type) {
      case SqlParser.UNION, SqlParser.INTERSECT, SqlParser.MINUS, SqlParser.EXCEPT -> true;
      case SqlParser.ORDER, SqlParser.OFFSET, SqlParser.FETCH, SqlParser.LIMIT -> true;
      default -> false;
    };
  }
}
