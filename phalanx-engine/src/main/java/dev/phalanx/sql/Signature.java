package dev.phalanx.sql;

import dev.phalanx.sql.grammar.SqlLexer;
import java.util.Locale;
import java.util.StringJoiner;
import org.antlr.v4.runtime.Token;

/**
 * A statement's text without what cannot change its meaning: the case of unquoted words, the blanks
 * between tokens, and a closing semicolon. Literals and comments count. SQL patches match by it.
 */
public record Signature(String normalText) {
  /** The text must be that of a statement that parses. */
  public static Signature of(String sql) {
    int[] codePoints = sql.codePoints().toArray();
    StringJoiner normal = new StringJoiner(" ");
    int end = 0;
    for (Token token : Scanner.scan(sql)) {
      String comments = new String(codePoints, end, token.getStartIndex() - end).strip();
      if (!comments.isEmpty()) {
        normal.add(comments.replaceAll("\\s+", " "));
      }
      if (token.getType() == SqlLexer.SEMICOLON || token.getType() == Token.EOF) {
        break;
      }
      normal.add(normalized(token));
      end = token.getStopIndex() + 1;
    }
    return new Signature(normal.toString());
  }

  private static String normalized(Token token) {
    String text = token.getText();
    if (token.getType() == SqlLexer.HINT) {
      return text.replaceAll("\\s+", " ");
    }
    boolean foldsCase = Scanner.isWord(token) && !text.startsWith("\"");
    return foldsCase ? text.toUpperCase(Locale.ROOT) : text;
  }
}
