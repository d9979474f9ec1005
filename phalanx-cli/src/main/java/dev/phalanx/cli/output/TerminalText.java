package dev.phalanx.cli.output;

import java.util.HexFormat;
import java.util.regex.Pattern;

/** Makes text safe for a terminal, and measures it. */
public final class TerminalText {
  private static final Pattern WIDE =
      Pattern.compile(
          "[\\p{IsIdeographic}\\p{IsEmoji_Presentation}\\u1100-\\u115F\\u2E80-\\uA4CF\\uAC00-\\uD7A3\\uFF01-\\uFF60]");
  private static final Pattern ZERO_WIDTH = Pattern.compile("[\\p{Mn}\\p{Me}\\p{Cf}]");

  private TerminalText() {}

  /** Spells control characters as JSON does, so that data cannot move the cursor or recolour. */
  public static String printable(String text) {
    StringBuilder result = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at++) {
      char character = text.charAt(at);
      switch (character) {
        case '\n' -> result.append("\\n");
        case '\r' -> result.append("\\r");
        case '\t' -> result.append("\\t");
        default -> {
          if (Character.isISOControl(character)) {
            result.append("\\u").append(HexFormat.of().toHexDigits(character));
          } else {
            result.append(character);
          }
        }
      }
    }
    return result.toString();
  }

  /** The number of cells that printable text takes. */
  static int width(String text) {
    if (text.chars().allMatch(character -> character < 0x80)) {
      return text.length();
    }
    long extra = WIDE.matcher(text).results().count() - ZERO_WIDTH.matcher(text).results().count();
    return text.codePointCount(0, text.length()) + (int) extra;
  }
}
