package dev.phalanx.sql;

import dev.phalanx.data.DatabaseException;
import dev.phalanx.data.ErrorCode;
import dev.phalanx.sql.grammar.SqlLexer;
import java.util.List;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;

/**
 * Keeps passwords out of errors, and out of the text by which views and traces know a statement.
 */
final class Passwords {
  private static final ErrorCode INVALID_PASSWORD = new ErrorCode(988);

  private Passwords() {}

  /** The error for a statement that cannot be parsed, unless that would quote from a password. */
  static DatabaseException withoutPassword(DatabaseException mistake, String text) {
    String clause = "(?is)\\s*+(create|alter)\\s++user\\b.*\\b(identified\\s++by|replace)\\s++";
    String password = "(\\p{L}[\\p{L}\\d_$#]*+|\"[^\"]*+\"|'[^']*+')(\\s|;|$)";
    return Pattern.compile(clause + "(?!" + password + ")").matcher(text).lookingAt()
        ? INVALID_PASSWORD.error(
            "missing or invalid password; unless it is a plain word, put it in double quotes")
        : mistake;
  }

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
