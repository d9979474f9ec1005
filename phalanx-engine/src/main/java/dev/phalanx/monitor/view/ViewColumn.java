package dev.phalanx.monitor.view;

import dev.phalanx.data.SqlType;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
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
        name,
        new SqlType.Varchar(length, SqlType.LengthUnit.CHAR),
        row -> {
          String text = value.apply(row);
          return text == null || text.isEmpty() ? null : text;
        });
  }

  /** Text that Oracle keeps in a CLOB. Here it is cut to what a VARCHAR2 holds. */
  static <R> ViewColumn<R> longText(String name, Function<R, String> value) {
    return text(
        name,
        SqlType.Varchar.MAX_LENGTH,
        row -> {
          String text = value.apply(row);
          CharBuffer characters = CharBuffer.wrap(text);
          ByteBuffer room =
              ByteBuffer.allocate(Math.min(SqlType.Varchar.MAX_LENGTH, 3 * text.length()));
          StandardCharsets.UTF_8
              .newEncoder()
              .onMalformedInput(CodingErrorAction.REPLACE)
              .encode(characters, room, true);
          return text.substring(0, characters.position());
        });
  }

  static <R> ViewColumn<R> date(String name, Function<R, @Nullable LocalDateTime> value) {
    return new ViewColumn<>(
        name,
        SqlType.DATE,
        row -> {
          LocalDateTime time = value.apply(row);
          return time == null ? null : time.withNano(0);
        });
  }

  /** TRUE or FALSE as text, which is how Oracle's views say it. */
  static <R> ViewColumn<R> flag(String name, Predicate<R> value) {
    return text(name, 5, row -> value.test(row) ? "TRUE" : "FALSE");
  }
}
