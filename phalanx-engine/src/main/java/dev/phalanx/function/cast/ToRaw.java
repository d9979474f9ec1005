package dev.phalanx.function.cast;

import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.Text;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.function.Implementation;
import dev.phalanx.function.Methods;
import dev.phalanx.function.raw.Hexadecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Conversions to RAW. Text is read as hexadecimal digits, which is also how a RAW is held. */
public final class ToRaw {
  private ToRaw() {}

  /**
   * The RAW type that a conversion must fit.
   *
   * @param column the column that the value is assigned to, or null for a CAST, which cuts it
   */
  public record Target(int length, @Nullable String column) {}

  static Implementation choose(SqlType from, Representation value, Target target) {
    return new Implementation(
        Methods.of(ToRaw.class, "fromHexadecimal"),
        List.of(new Representation.Bytes(value.nullable())),
        List.of(target),
        new Representation.Bytes(value.nullable()),
        from.family() == SqlType.Family.TEXT || target.column() != null);
  }

  public static void fromHexadecimal(Text digits, Target target, Text result) {
    Hexadecimal.normalize(digits, result);
    int length = result.length() / 2;
    if (length > target.length() && target.column() != null) {
      throw ErrorCode.VALUE_TOO_LARGE.error(
          "value too large for column %s (actual: %d, maximum: %d)"
              .formatted(target.column(), length, target.length()));
    }
    result.view(result.bytes(), 0, 2 * Math.min(length, target.length()));
  }
}
