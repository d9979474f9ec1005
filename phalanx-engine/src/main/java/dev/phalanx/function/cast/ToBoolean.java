package dev.phalanx.function.cast;

import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.Text;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.number.Decimal;
import dev.phalanx.function.Call;
import dev.phalanx.function.Implementation;
import dev.phalanx.function.Methods;
import dev.phalanx.function.text.Utf8;
import java.util.List;

/** Conversions to BOOLEAN: a number is true unless it is zero, and text spells a truth value. */
public final class ToBoolean {
  private static final ErrorCode INVALID_BOOLEAN = new ErrorCode(61_800);
  private static final String[] TRUE_WORDS = {"TRUE", "T", "YES", "Y", "ON", "1"};
  private static final String[] FALSE_WORDS = {"FALSE", "F", "NO", "N", "OFF", "0"};

  private ToBoolean() {}

  static Implementation choose(SqlType from, Representation value) {
    return switch (from.family()) {
      case NUMBER -> using("fromNumber", from, value);
      case DOUBLE -> using("fromDouble", from, value);
      case TEXT -> using("fromText", from, value);
      default -> Conversion.unchanged(value);
    };
  }

  public static boolean fromNumber(Decimal value) {
    return value.signum() != 0;
  }

  public static boolean fromDouble(double value) {
    return value != 0;
  }

  public static boolean fromText(Text text) {
    int start = Utf8.skipBlanks(text.bytes(), text.start(), text.end());
    int end = Utf8.endWithoutBlanks(text.bytes(), start, text.end());
    if (isOneOf(TRUE_WORDS, text.bytes(), start, end)) {
      return true;
    }
    if (isOneOf(FALSE_WORDS, text.bytes(), start, end)) {
      return false;
    }
    throw INVALID_BOOLEAN.error(
        "invalid boolean " + Utf8.quoted(text) + "; use TRUE, FALSE, YES, NO, ON, OFF, 1 or 0");
  }

  private static boolean isOneOf(String[] words, byte[] bytes, int start, int end) {
    for (String word : words) {
      if (word.length() == end - start && Utf8.startsWithWord(bytes, start, end, word)) {
        return true;
      }
    }
    return false;
  }

  private static Implementation using(String method, SqlType from, Representation value) {
    return new Implementation(
        Methods.of(ToBoolean.class, method),
        List.of(Call.generalForm(from, value)),
        List.of(),
        Representation.widest(SqlType.BOOLEAN, value.nullable()),
        from.family() == SqlType.Family.TEXT);
  }
}
