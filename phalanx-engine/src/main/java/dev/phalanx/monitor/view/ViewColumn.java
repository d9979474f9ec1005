package dev.phalanx.monitor.view;

import dev.phalanx.data.SqlType;
import java.math.BigDecimal;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A column of a view, and how to get its boxed value from the object behind a row. */
record ViewColumn<R>(String name, SqlType type, Function<R, @Nullable Object> value) {
  /** A column of whole numbers. */
  static <R> ViewColumn<R> number(String name, Function<R, @Nullable Number> value) {
    return new ViewColumn<>(
        name,
        SqlType.NUMBER,
        row -> {
          Number number = value.apply(row);
          return number == null ? null : BigDecimal.valueOf(number.longValue());
        });
  }

  static <R> ViewColumn<R> text(String name, int length, Function<R, @Nullable String> value) {
    return new ViewColumn<>(
        name, new SqlType.Varchar(length, SqlType.LengthUnit.CHAR), value::apply);
  }

  /** TRUE or FALSE as text, which is how Oracle's views say it. */
  static <R> ViewColumn<R> flag(String name, Predicate<R> value) {
    return text(name, 5, row -> value.test(row) ? "TRUE" : "FALSE");
  }
}
