package dev.phalanx.function.number;

import dev.phalanx.data.Text;

/** Moves a number's text between the point and the session's decimal character. */
public final class DecimalCharacter {

  private DecimalCharacter() {}

  /** Puts another decimal character into a number's text. */
  public static void localizePoint(Text number, byte point) {
    for (int at = number.start(); point != '.' && at < number.end(); at++) {
      if (number.bytes()[at] == '.') {
        number.bytes()[at] = point;
      }
    }
  }

  /**
   * The text with a point for its decimal character, and the reverse, so that a point is invalid.
   */
  public static Text exchangePoint(Text text, byte point, Text spare) {
    if (point == '.') {
      return text;
    }
    for (int at = text.start(); at < text.end(); at++) {
      byte character = text.bytes()[at];
      spare.append(character == point ? (byte) '.' : character == '.' ? point : character);
    }
    return spare;
  }
}
