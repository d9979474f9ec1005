package dev.phalanx.function;

import dev.phalanx.data.DecimalText;
import dev.phalanx.data.ErrorCode;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.SqlType.Family;
import dev.phalanx.data.SqlType.LengthUnit;
import java.util.List;

/** How the type of a function's result follows from the types of its arguments. */
public enum TypeRule {
  /** The plainest type of the result's family: NUMBER, DATE, the longest VARCHAR2 and so on. */
  PLAIN,
  TIMESTAMP,
  /** The first argument's type. */
  FIRST,
  /** A VARCHAR2 that is no longer than the first argument. */
  PART_OF_FIRST,
  /** A VARCHAR2 with no more characters than the first argument, but perhaps more bytes. */
  SAME_CHARACTERS,
  /** A type that holds either of two arguments. */
  EITHER,
  /** Text as long as both arguments, and CHAR if both are. */
  CONCATENATION,
  /** The first argument, with each of its characters perhaps replaced by the third. */
  REPLACEMENT,

  /** One character. */
  CHARACTER,
  /** Text written by the format model that is the second argument. */
  FORMATTED,
  /** A NUMBER of days between two DATEs. Between TIMESTAMPs it would be an interval. */
  DAYS,
  /** A DATE or a TIMESTAMP, as the first argument is, with room for any fraction of a second. */
  SHIFTED;

  private static final int MAX_CHARACTER_BYTES = 4;

  /** No element of a format model grows more; the worst is J, which writes seven digits. */
  private static final int MAX_FORMAT_GROWTH = 8;

  SqlType apply(Family family, List<SqlType> arguments) {
    return switch (this) {
      case PLAIN -> ImplicitConversion.plainType(family);
      case TIMESTAMP -> SqlType.TIMESTAMP;
      case FIRST -> arguments.getFirst();
      case PART_OF_FIRST -> varchar(length(arguments.getFirst()), unit(arguments.getFirst()));
      case SAME_CHARACTERS -> varchar(length(arguments.getFirst()), LengthUnit.CHAR);
      case EITHER -> either(arguments.get(0), arguments.get(1));
      case CONCATENATION -> concatenation(arguments.get(0), arguments.get(1));
      case REPLACEMENT ->
          varchar(
              length(arguments.get(0)) * Math.max(1, length(arguments.get(2))),
              commonUnit(arguments.get(0), arguments.get(2)));
      case CHARACTER -> varchar(1, LengthUnit.CHAR);
      case FORMATTED ->
          varchar(
              Math.max(DecimalText.MAX_LENGTH, MAX_FORMAT_GROWTH * length(arguments.get(1))),
              LengthUnit.BYTE);
      case DAYS -> days(arguments);
      case SHIFTED ->
          arguments.getFirst() instanceof SqlType.Date ? SqlType.DATE : SqlType.TIMESTAMP;
    };
  }

  private static SqlType either(SqlType first, SqlType second) {
    if (first.family() == Family.TEXT) {
      return varchar(Math.max(length(first), length(second)), commonUnit(first, second));
    }
    if (first instanceof SqlType.Timestamp || second instanceof SqlType.Timestamp) {
      return SqlType.TIMESTAMP;
    }
    return ImplicitConversion.plainType(first.family());
  }

  private static SqlType concatenation(SqlType first, SqlType second) {
    int length = length(first) + length(second);
    boolean fixed =
        first instanceof SqlType.Char
            && second instanceof SqlType.Char
            && length <= SqlType.Varchar.MAX_LENGTH / MAX_CHARACTER_BYTES;
    LengthUnit unit = commonUnit(first, second);
    return fixed ? new SqlType.Char(length, unit) : varchar(length, unit);
  }

  private static SqlType days(List<SqlType> arguments) {
    if (arguments.stream().anyMatch(SqlType.Timestamp.class::isInstance)) {
      throw ErrorCode.UNIMPLEMENTED.error(
          "the difference of TIMESTAMPs is an INTERVAL, which is not implemented;"
              + " cast both to DATE to get days");
    }
    return SqlType.NUMBER;
  }

  /** A length in bytes also bounds the characters, so characters suit any mixture. */
  private static LengthUnit commonUnit(SqlType first, SqlType second) {
    return unit(first) == unit(second) ? unit(first) : LengthUnit.CHAR;
  }

  private static SqlType varchar(int length, LengthUnit unit) {
    return new SqlType.Varchar(Math.clamp(length, 1, SqlType.Varchar.MAX_LENGTH), unit);
  }

  private static int length(SqlType text) {
    return text instanceof SqlType.Char padded
        ? padded.length()
        : ((SqlType.Varchar) text).length();
  }

  private static LengthUnit unit(SqlType text) {
    return text instanceof SqlType.Char padded ? padded.unit() : ((SqlType.Varchar) text).unit();
  }
}
