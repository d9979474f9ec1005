package dev.phalanx.sql;

import dev.phalanx.sql.grammar.SqlLexer;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Keeps passwords out of the text by which views and traces know a statement. */
final class Passwords {
  private Passwords() {}

  /** The text with a star for each password. */
  static String masked(String text, List<Token> tokens) {
    String masked = text;
    // Backwards, so that the positions of the tokens that are still to come stay right.
    for (int index = tokens.size() - 1; index >= 2; index--) {
      if (isPassword(tokens, index)) {
        Token password = tokens.get(index);
        masked =
            masked.substring(0, masked.offsetByCodePoints(0, password.getStartIndex()))
                + "*"
                + masked.substring(masked.offsetByCodePoints(0, password.getStopIndex() + 1));
      }
    }
    return masked;
  }

  /** IDENTIFIED BY password [REPLACE password]. */
  private static boolean isPassword(List<Token> tokens, int index) {
    int before = tokens.get(index - 1).getType();
    return (before == SqlLexer.BY && tokens.get(index - 2).getType() == SqlLexer.IDENTIFIED)
        || (before == SqlLexer.REPLACE && index >= 4 && isPassword(tokens, index - 2));
  }
}
