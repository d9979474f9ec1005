package dev.phalanx.function.cast;

import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.SqlType.Family;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.function.Call;
import dev.phalanx.function.Implementation;
import dev.phalanx.function.Methods;
import dev.phalanx.function.ScalarFunction;
import dev.phalanx.function.interval.Intervals;
import dev.phalanx.function.number.FixedMath;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The conversion of one type to another.
 *
 * @param column the column that the value is assigned to, or null for a CAST
 */
public record Conversion(SqlType from, SqlType result, @Nullable String column)
    implements ScalarFunction {
  public Conversion {
    if (!converts(from.family(), result.family())) {
      throw ErrorCode.INCONSISTENT_TYPES.error(
          "inconsistent datatypes: expected %s got %s%s"
              .formatted(result, from, column == null ? "" : " for column " + column));
    }
  }

  @Override
  public String name() {
    return "CAST";
  }

  @Override
  public List<SqlType> parameters() {
    return List.of(from);
  }

  @Override
  public Volatility volatility() {
    return Volatility.IMMUTABLE;
  }

  @Override
  public boolean canFail() {
    return from.family() != Family.NULL
        && specialize(List.of(Representation.widest(from, true))).canFail();
  }

  @Override
  public boolean isPortable() {
    return true;
  }

  @Override
  public boolean propagatesNull() {
    return true;
  }

  @Override
  public Implementation specialize(List<Representation> arguments) {
    Representation value = arguments.getFirst();
    return switch (result.family()) {
      case NUMBER -> ToNumber.choose(from, value, new NumberTarget(result, column));
      case DOUBLE -> ToDouble.choose(from, value, result);
      case TEXT -> ToText.choose(from, value, TextTarget.of(result, column));
      case DATETIME -> ToDatetime.choose(from, value, result);
      case ZONED -> ToZoned.choose(from, value, result);
      case MONTHS, SECONDS ->
          new Implementation(
              Methods.of(Intervals.class, from.family() == Family.TEXT ? "fromText" : "fit"),
              List.of(Call.generalForm(from, value)),
              List.of(result),
              new Representation.Wide(value.nullable()),
              true);
      case RAW ->
          ToRaw.choose(from, value, new ToRaw.Target(((SqlType.Raw) result).length(), column));
      case BOOLEAN, NULL -> ToBoolean.choose(from, value);
    };
  }

  @Override
  public String toString() {
    return name();
  }

  /** The conversion that leaves a Fixed value, and what is proven of it, as they are. */
  static Implementation unchanged(Representation value) {
    return new Implementation(
        Methods.of(FixedMath.class, "identity"), List.of(value), List.of(), value, false);
  }

  private static boolean converts(Family from, Family to) {
    if (from == to || from == Family.NULL) {
      return true;
    }
    return switch (to) {
      case TEXT -> true;
      case NUMBER, DOUBLE, BOOLEAN ->
          Set.of(Family.TEXT, Family.NUMBER, Family.DOUBLE, Family.BOOLEAN).contains(from);
      case DATETIME, ZONED ->
          from == Family.TEXT || from == Family.DATETIME || from == Family.ZONED;
      case MONTHS, SECONDS, RAW -> from == Family.TEXT;
      case NULL -> false;
    };
  }
}
