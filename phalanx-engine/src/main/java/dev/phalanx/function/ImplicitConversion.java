package dev.phalanx.function;

import dev.phalanx.data.DecimalText;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.SqlType.Family;
import dev.phalanx.function.datetime.DateFormats;
import java.util.List;
import java.util.OptionalInt;

/** Which conversions a call makes unasked, and which of them it prefers. */
final class ImplicitConversion {

  /** What a NULL or a text is rather taken for, where several overloads could take it. */
  private static final List<Family> PREFERRED =
      List.of(Family.NUMBER, Family.DOUBLE, Family.TEXT, Family.DATETIME, Family.BOOLEAN);

  private ImplicitConversion() {}

  /** Zero for no conversion, and more the less natural it is; empty if there is none. */
  static OptionalInt cost(Family from, Family to) {
    if (from == to) {
      return OptionalInt.of(0);
    }
    return switch (from) {
      case NULL -> OptionalInt.of(1 + PREFERRED.indexOf(to));
      case TEXT -> OptionalInt.of(40 + PREFERRED.indexOf(to));
      case NUMBER -> to == Family.DOUBLE ? OptionalInt.of(20) : costAsText(to);
      case DOUBLE -> to == Family.NUMBER ? OptionalInt.of(160) : costAsText(to);
      case DATETIME, BOOLEAN -> costAsText(to);
    };
  }

  /** The type that a value has once it is in the family. */
  static SqlType target(SqlType from, Family to) {
    if (from.family() == to) {
      return from;
    }
    return to == Family.TEXT
        ? new SqlType.Varchar(textLength(from.family()), SqlType.LengthUnit.BYTE)
        : plainType(to);
  }

  static SqlType plainType(Family family) {
    return switch (family) {
      case NUMBER -> SqlType.NUMBER;
      case DOUBLE -> SqlType.BINARY_DOUBLE;
      case TEXT -> SqlType.VARCHAR2;
      case DATETIME -> SqlType.DATE;
      case BOOLEAN -> SqlType.BOOLEAN;
      case NULL -> SqlType.NULL;
    };
  }

  private static OptionalInt costAsText(Family to) {
    return to == Family.TEXT ? OptionalInt.of(60) : OptionalInt.empty();
  }

  private static int textLength(Family from) {
    return switch (from) {
      case NUMBER, DOUBLE -> DecimalText.MAX_LENGTH;
      case TEXT -> SqlType.Varchar.MAX_LENGTH;
      case DATETIME -> DateFormats.TEXT_LENGTH;
      case BOOLEAN -> "FALSE".length();
      case NULL -> 1;
    };
  }
}
