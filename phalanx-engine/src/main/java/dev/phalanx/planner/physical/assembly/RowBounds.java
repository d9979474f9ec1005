package dev.phalanx.planner.physical.assembly;

import dev.phalanx.data.Field;
import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import java.util.List;

/** Arithmetic on proven numbers of rows, in which {@code Long.MAX_VALUE} stands for no bound. */
public final class RowBounds {
  private RowBounds() {}

  public static long sum(long first, long second) {
    return first > Long.MAX_VALUE - second ? Long.MAX_VALUE : first + second;
  }

  public static long product(long first, long second) {
    return second != 0 && first > Long.MAX_VALUE / second ? Long.MAX_VALUE : first * second;
  }

  /** The most groups that keys with these fields can make. */
  public static long groups(List<Field> keys) {
    long groups = 1;
    for (Field key : keys) {
      long values =
          switch (key.representation()) {
            case Representation.Fixed fixed -> fixed.positions();
            case Representation.Coded coded -> coded.dictionary().size();
            default -> Long.MAX_VALUE;
          };
      groups = product(groups, sum(values, key.representation().nullable() ? 1 : 0));
    }
    return groups;
  }

  /** The field of a count that starts at {@code least}, of at most so many rows. */
  public static Field counter(SqlType type, long least, long rows) {
    long most = Math.clamp(rows, least, Representation.Fixed.LIMIT);
    return new Field(type, new Representation.Fixed(0, least, most, 1, false));
  }
}
