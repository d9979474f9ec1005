package dev.phalanx.jdbc.metadata;

import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** JDBC's patterns for names: {@code %} is any text, and {@code _} any character. */
final class NamePattern {
  static final char ESCAPE = '\\';

  private NamePattern() {}

  /** No pattern matches every name. */
  static Predicate<String> compile(@Nullable String pattern) {
    if (pattern == null) {
      return _ -> true;
    }
    StringBuilder expression = new StringBuilder();
    boolean escaped = false;
    for (int character : pattern.codePoints().toArray()) {
      if (!escaped && (character == '%' || character == '_')) {
        expression.append(character == '%' ? ".*" : ".");
      } else if (escaped || character != ESCAPE) {
        expression.append(Pattern.quote(Character.toString(character)));
      }
      escaped = !escaped && character == ESCAPE;
    }
    return Pattern.compile(expression.toString(), Pattern.DOTALL).asMatchPredicate();
  }
}
