package dev.phalanx.planner.bind.expression;

import dev.phalanx.data.Decimal;
import dev.phalanx.data.ErrorCode;
import dev.phalanx.data.Position;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.TypedValue;
import dev.phalanx.data.Values;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.sql.tree.Expression;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values of a statement's placeholders, boxed as {@link Values} describes. */
public record BindValues(List<@Nullable Object> values) {
  private static final ErrorCode NOT_BOUND = new ErrorCode(1008);

  /** The placeholder's value. Text is a VARCHAR2, so it is never compared blank-padded. */
  Scalar.Literal literal(Expression.Bind bind) {
    if (bind.index() >= values.size()) {
      throw NOT_BOUND.error(
          "not all variables bound: no value for the placeholder", bind.position());
    }
    Object value = values.get(bind.index());
    return switch (value) {
      case null -> new Scalar.Literal(null, SqlType.NULL);
      case TypedValue(SqlType type, Object held) -> new Scalar.Literal(held, type);
      case String text -> text(text, bind.position());
      case BigDecimal number ->
          new Scalar.Literal(Values.canonical(number.round(Decimal.PRECISION)), SqlType.NUMBER);
      case Double _ -> new Scalar.Literal(value, SqlType.BINARY_DOUBLE);
      case Boolean _ -> new Scalar.Literal(value, SqlType.BOOLEAN);
      case LocalDateTime time ->
          new Scalar.Literal(
              value, time.withNano(0).equals(time) ? SqlType.DATE : SqlType.TIMESTAMP);
      default -> throw new IllegalArgumentException("not a SQL value: " + value.getClass());
    };
  }

  private static Scalar.Literal text(String text, Position position) {
    int length = text.getBytes(StandardCharsets.UTF_8).length;
    if (length > SqlType.Varchar.MAX_LENGTH) {
      throw ErrorCode.VALUE_TOO_LARGE.error(
          "value too large for a bind (actual: %d, maximum: %d)"
              .formatted(length, SqlType.Varchar.MAX_LENGTH),
          position);
    }
    return length == 0
        ? new Scalar.Literal(null, SqlType.NULL)
        : new Scalar.Literal(text, new SqlType.Varchar(length, SqlType.LengthUnit.BYTE));
  }
}
