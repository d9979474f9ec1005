package dev.phalanx.planner.bind.typing;

import dev.phalanx.data.Position;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.SqlType.Family;
import dev.phalanx.function.Functions;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.storage.ColumnDefinition;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Makes conversions explicit. A conversion of NULL is just a NULL of the other type. */
public final class Conversions {
  /** A NULL that its context has not yet given a type. */
  public static final Scalar NULL = new Scalar.Literal(null, SqlType.NULL);

  private Conversions() {}

  public static boolean isUntyped(Scalar value) {
    return value.type().family() == Family.NULL;
  }

  /** The type, or what Oracle takes an untyped NULL for when nothing says otherwise. */
  public static SqlType typed(SqlType type) {
    return type.family() == Family.NULL ? SqlType.VARCHAR2 : type;
  }

  /** The value, ready to be held by an attribute. */
  public static Scalar typed(Scalar value) {
    return isUntyped(value) ? new Scalar.Literal(null, typed(value.type())) : value;
  }

  /** The value in the target's family, without the target's limits on precision or length. */
  public static Scalar implicit(Scalar value, SqlType target, Position position) {
    if (!Functions.needsConversion(value.type(), target)) {
      return value;
    }
    return cast(value, isUntyped(value) ? target : unconstrained(target), position);
  }

  public static Scalar cast(Scalar value, SqlType target, Position position) {
    if (isUntyped(value)) {
      return new Scalar.Literal(null, target);
    }
    if (value.type().equals(target)) {
      return value;
    }
    return new Scalar.Call(
        Errors.at(position, () -> Functions.cast(value.type(), target)), List.of(value));
  }

  /** The value as the column will store it. */
  public static Scalar assigned(
      Scalar value, String table, ColumnDefinition column, Position position) {
    SqlType target = column.type();
    if (value.type().equals(target)) {
      return value;
    }
    if (value instanceof Scalar.Literal literal && isStoredAsItIs(literal, target)) {
      return new Scalar.Literal(literal.value(), target);
    }
    String name = "\"" + table + "\".\"" + column.name() + "\"";
    return new Scalar.Call(
        Errors.at(position, () -> Functions.assignment(value.type(), target, name)),
        List.of(value));
  }

  /** Spares the common literals of a long VALUES list an evaluation each. */
  private static boolean isStoredAsItIs(Scalar.Literal literal, SqlType target) {
    return switch (literal.value()) {
      case null -> isUntyped(literal);
      case BigDecimal number
          when target instanceof SqlType.ScaledNumber(int precision, int scale) ->
          number.scale() <= scale && number.precision() - number.scale() <= precision - scale;
      case BigDecimal _ -> target instanceof SqlType.AnyNumber;
      case String text when target instanceof SqlType.Varchar(int length, var unit) ->
          length(text, unit) <= length;
      default -> false;
    };
  }

  static int length(String text, SqlType.LengthUnit unit) {
    return switch (unit) {
      case BYTE -> text.getBytes(StandardCharsets.UTF_8).length;
      case CHAR -> text.codePointCount(0, text.length());
    };
  }

  static SqlType unconstrained(SqlType type) {
    return switch (type) {
      case SqlType.ScaledNumber _ -> SqlType.NUMBER;
      case SqlType.Char _, SqlType.Varchar _ -> SqlType.VARCHAR2;
      case SqlType.Timestamp _ -> SqlType.TIMESTAMP;
      default -> type;
    };
  }
}
