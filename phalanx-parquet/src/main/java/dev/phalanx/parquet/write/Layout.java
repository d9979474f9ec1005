package dev.phalanx.parquet.write;

import dev.hardwood.metadata.LogicalType;
import dev.hardwood.metadata.PhysicalType;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.number.Unsigned;
import dev.phalanx.parquet.value.StoredType;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The Parquet type in which a column is written.
 *
 * @param width the bytes of a FIXED_LEN_BYTE_ARRAY, or else zero
 */
record Layout(PhysicalType physical, int width, @Nullable LogicalType logical) {
  private static final int INT_DIGITS = 9;
  private static final int INTERVAL_BYTES = 12;

  /** The digits of the decimals of 64, 128 and 256 bits, which other programs know best. */
  private static final List<Integer> USUAL_PRECISIONS = List.of(18, 38, 76);

  static Layout of(SqlType type, Survey values) {
    return switch (type) {
      case SqlType.AnyNumber _ ->
          values.scale() == 0 && values.fitsLong() ? plain(PhysicalType.INT64) : fitted(values);
      case SqlType.ScaledNumber(int precision, int scale) when scale > 0 ->
          decimal(Math.max(precision, scale), scale);
      case SqlType.ScaledNumber(int precision, int scale) ->
          values.fitsLong()
              ? plain(precision - scale <= INT_DIGITS ? PhysicalType.INT32 : PhysicalType.INT64)
              : decimal(precision - scale, 0);
      case SqlType.BinaryDouble _ -> plain(PhysicalType.DOUBLE);
      case SqlType.BinaryFloat _ -> plain(PhysicalType.FLOAT);
      case SqlType.Bool _ -> plain(PhysicalType.BOOLEAN);
      case SqlType.Varchar _, SqlType.Char _ ->
          new Layout(PhysicalType.BYTE_ARRAY, 0, LogicalType.string());
      case SqlType.Raw _ -> plain(PhysicalType.BYTE_ARRAY);
      case SqlType.Date _ ->
          values.hasTime() ? time(false) : new Layout(PhysicalType.INT32, 0, LogicalType.date());
      case SqlType.Timestamp _ -> time(false);
      case SqlType.ZonedTimestamp _, SqlType.LocalTimestamp _ -> time(true);
      // The parts of Parquet's INTERVAL are 32 bits without a sign.
      case SqlType.DayInterval _
          when values.hasNegative() || values.scale() > StoredType.MILLI_DIGITS ->
          fitted(values);
      case SqlType.YearInterval _ when values.hasNegative() || values.wholeDigits() > INT_DIGITS ->
          fitted(values);
      case SqlType.YearInterval _, SqlType.DayInterval _ ->
          new Layout(PhysicalType.FIXED_LEN_BYTE_ARRAY, INTERVAL_BYTES, LogicalType.interval());
      case SqlType.UntypedNull _ -> new Layout(PhysicalType.INT32, 0, LogicalType.nullType());
    };
  }

  /** The digits after the point of a decimal. */
  int scale() {
    return logical instanceof LogicalType.DecimalType decimal ? decimal.scale() : 0;
  }

  private static Layout plain(PhysicalType physical) {
    return new Layout(physical, 0, null);
  }

  private static Layout time(boolean isInstant) {
    return new Layout(
        PhysicalType.INT64, 0, LogicalType.timestamp(isInstant, LogicalType.TimeUnit.MICROS));
  }

  private static Layout fitted(Survey values) {
    int needed = values.precision();
    return decimal(
        USUAL_PRECISIONS.stream().filter(usual -> usual >= needed).findFirst().orElse(needed),
        values.scale());
  }

  private static Layout decimal(int precision, int scale) {
    LogicalType logical = LogicalType.decimal(precision, scale);
    if (precision <= Unsigned.LONG_DIGITS) {
      return new Layout(
          precision <= INT_DIGITS ? PhysicalType.INT32 : PhysicalType.INT64, 0, logical);
    }
    int width = BigInteger.TEN.pow(precision).bitLength() / Byte.SIZE + 1;
    return new Layout(PhysicalType.FIXED_LEN_BYTE_ARRAY, width, logical);
  }
}
