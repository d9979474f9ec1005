package dev.phalanx.planner.bind.typing;

import dev.phalanx.data.SqlType;
import dev.phalanx.function.Functions;
import dev.phalanx.planner.logical.Scalar;
import java.util.List;

/**
 * A timestamp with a time zone is held with its zone, but two of them are equal if their instants
 * are. So whatever compares such values compares their instants instead.
 */
public final class Instants {
  private Instants() {}

  public static boolean isZoned(SqlType type) {
    return type.family() == SqlType.Family.ZONED;
  }

  /** The instant of a timestamp with a time zone, and any other value as it is. */
  public static Scalar of(Scalar value) {
    return isZoned(value.type())
        ? new Scalar.Call(
            Functions.resolve("SYS_EXTRACT_UTC", List.of(value.type())).orElseThrow(),
            List.of(value))
        : value;
  }
}
