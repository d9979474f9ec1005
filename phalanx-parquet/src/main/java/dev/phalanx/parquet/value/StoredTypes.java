package dev.phalanx.parquet.value;

import dev.hardwood.metadata.LogicalType;
import dev.hardwood.metadata.PhysicalType;
import dev.hardwood.schema.ColumnSchema;
import dev.phalanx.data.SqlType;
import dev.phalanx.parquet.value.StoredType.Digits;
import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Reads one file's types.
 *
 * @param notes the file's keys and values; see {@link TypeNote}
 * @param isText tells by a column's name whether its bytes are text, if the file does not say
 */
public record StoredTypes(Map<String, String> notes, Predicate<String> isText) {
  private static final int UUID_CHARACTERS = 36;

  /** Enough to hold the largest NUMBER at the scale of the smallest. */
  private static final int MOST_DIGITS = 300;

  public StoredType of(ColumnSchema column) {
    PhysicalType physical = column.type();
    boolean isInteger = physical == PhysicalType.INT32 || physical == PhysicalType.INT64;
    boolean isBytes =
        physical == PhysicalType.BYTE_ARRAY || physical == PhysicalType.FIXED_LEN_BYTE_ARRAY;
    int width = physical == PhysicalType.FIXED_LEN_BYTE_ARRAY ? column.typeLength() : 0;
    return switch (column.logicalType()) {
      case null -> unannotated(column);
      case LogicalType.NullType _ -> new StoredType.Nothing();
      case LogicalType.IntType type when isInteger ->
          integer(column, Math.min(type.bitWidth(), bitsOf(physical)), type.isSigned());
      case LogicalType.DecimalType type
          when (isInteger || isBytes) && type.precision() <= MOST_DIGITS ->
          decimal(column, type, isInteger ? Digits.SIGNED : Digits.BIG_ENDIAN);
      case LogicalType.DateType _ when isInteger -> new StoredType.Day();
      case LogicalType.TimeType type when isInteger -> timeOfDay(digitsOf(type.unit()));
      case LogicalType.TimestampType type when isInteger -> time(column, type);
      case LogicalType.StringType _, LogicalType.EnumType _, LogicalType.JsonType _ when isBytes ->
          text(column);
      case LogicalType.BsonType _, LogicalType.GeometryType _, LogicalType.GeographyType _
          when isBytes ->
          new StoredType.Binary(SqlType.RAW, false);
      case LogicalType.Float16Type _ when width == 2 -> new StoredType.Floating(width);
      case LogicalType.IntervalType _ when width == 12 ->
          new StoredType.Interval(
              has(column, TypeNote.MONTHS)
                  ? SqlType.YEAR_INTERVAL
                  : new SqlType.DayInterval(9, StoredType.MILLI_DIGITS));
      case LogicalType.UuidType _ when width == 16 ->
          new StoredType.Binary(
              new SqlType.Varchar(UUID_CHARACTERS, SqlType.LengthUnit.BYTE), true);
      case LogicalType other ->
          new StoredType.Unreadable(
              "holds %s as %s, which is not supported".formatted(other, physical));
    };
  }

  /** The type that holds the values of both, if there is one. */
  public static Optional<SqlType> common(SqlType first, SqlType second) {
    if (first.equals(second)) {
      return Optional.of(first);
    }
    if (isNumeric(first) && isNumeric(second) && first.family() != second.family()) {
      return Optional.of(SqlType.BINARY_DOUBLE);
    }
    if (first.family() != second.family()) {
      return Optional.empty();
    }
    return Optional.of(
        switch (first.family()) {
          case NUMBER -> commonNumber(first, second);
          case DOUBLE -> SqlType.BINARY_DOUBLE;
          case TEXT ->
              SqlType.isClob(first) || SqlType.isClob(second) ? SqlType.CLOB : SqlType.VARCHAR2;
          case RAW -> SqlType.RAW;
          case SECONDS -> SqlType.DAY_INTERVAL;
          default ->
              SqlType.fractionDigitsOf(first) > SqlType.fractionDigitsOf(second) ? first : second;
        });
  }

  private static boolean isNumeric(SqlType type) {
    return type.family() == SqlType.Family.NUMBER || type.family() == SqlType.Family.DOUBLE;
  }

  private static SqlType commonNumber(SqlType first, SqlType second) {
    if (first instanceof SqlType.ScaledNumber left
        && second instanceof SqlType.ScaledNumber right) {
      int scale = Math.max(left.scale(), right.scale());
      int whole = Math.max(left.precision() - left.scale(), right.precision() - right.scale());
      return number(whole + scale, scale);
    }
    return SqlType.NUMBER;
  }

  private static SqlType number(int precision, int scale) {
    return precision <= SqlType.ScaledNumber.MAX_PRECISION
        ? new SqlType.ScaledNumber(precision, scale)
        : SqlType.NUMBER;
  }

  private StoredType unannotated(ColumnSchema column) {
    return switch (column.type()) {
      case BOOLEAN -> new StoredType.Truth();
      case INT32, INT64 -> integer(column, bitsOf(column.type()), true);
      case INT96 -> new StoredType.JulianTime();
      case FLOAT -> new StoredType.Floating(Float.BYTES);
      case DOUBLE -> new StoredType.Floating(Double.BYTES);
      case BYTE_ARRAY ->
          isText.test(column.name()) ? text(column) : new StoredType.Binary(SqlType.RAW, false);
      case FIXED_LEN_BYTE_ARRAY ->
          new StoredType.Binary(
              new SqlType.Raw(Math.clamp(column.typeLength(), 1, SqlType.Raw.MAX_LENGTH)), false);
    };
  }

  private StoredType integer(ColumnSchema column, int bits, boolean signed) {
    BigInteger limit = BigInteger.ONE.shiftLeft(signed ? bits - 1 : bits);
    BigInteger max = limit.subtract(BigInteger.ONE);
    Digits unsigned = column.type() == PhysicalType.INT32 ? Digits.UNSIGNED_32 : Digits.UNSIGNED_64;
    return new StoredType.Exact(
        has(column, TypeNote.NUMBER) ? SqlType.NUMBER : number(max.toString().length(), 0),
        signed ? Digits.SIGNED : unsigned,
        0,
        signed ? limit.negate() : BigInteger.ZERO,
        max);
  }

  private StoredType decimal(ColumnSchema column, LogicalType.DecimalType type, Digits digits) {
    SqlType sqlType = notedType(column).orElse(number(type.precision(), type.scale()));
    BigInteger max = BigInteger.TEN.pow(type.precision()).subtract(BigInteger.ONE);
    return new StoredType.Exact(sqlType, digits, type.scale(), max.negate(), max);
  }

  private Optional<SqlType> notedType(ColumnSchema decimal) {
    if (has(decimal, TypeNote.SECONDS)) {
      return Optional.of(SqlType.DAY_INTERVAL);
    }
    if (has(decimal, TypeNote.MONTHS)) {
      return Optional.of(SqlType.YEAR_INTERVAL);
    }
    return Optional.of(SqlType.NUMBER).filter(_ -> has(decimal, TypeNote.NUMBER));
  }

  private static StoredType timeOfDay(int digits) {
    BigInteger day = BigInteger.valueOf(86_400).multiply(BigInteger.TEN.pow(digits));
    return new StoredType.Exact(
        new SqlType.DayInterval(1, digits), Digits.SIGNED, digits, BigInteger.ZERO, day);
  }

  private StoredType time(ColumnSchema column, LogicalType.TimestampType type) {
    int digits = digitsOf(type.unit());
    int held = Math.min(digits, SqlType.Timestamp.MAX_PRECISION);
    if (type.isAdjustedToUTC()) {
      return new StoredType.Time(new SqlType.ZonedTimestamp(held), digits);
    }
    return new StoredType.Time(
        has(column, TypeNote.DATE) ? SqlType.DATE : new SqlType.Timestamp(held), digits);
  }

  private StoredType text(ColumnSchema column) {
    return new StoredType.Utf8(has(column, TypeNote.CLOB) ? SqlType.CLOB : SqlType.VARCHAR2);
  }

  private boolean has(ColumnSchema column, TypeNote note) {
    return note.isIn(notes, column.name());
  }

  private static int bitsOf(PhysicalType integer) {
    return integer == PhysicalType.INT32 ? Integer.SIZE : Long.SIZE;
  }

  private static int digitsOf(LogicalType.TimeUnit unit) {
    return switch (unit) {
      case MILLIS -> StoredType.MILLI_DIGITS;
      case MICROS -> StoredType.MICRO_DIGITS;
      case NANOS -> StoredType.NANO_DIGITS;
    };
  }
}
