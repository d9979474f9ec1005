package dev.phalanx.parquet.value;

import dev.phalanx.data.Column;
import dev.phalanx.data.Dictionary;
import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.parquet.page.PlainValues;

/**
 * Turns stored values into those of a column, for one thread. It checks whatever the column's
 * representation promises, so a file that breaks its own declarations gives an error and never a
 * wrong answer.
 */
public interface Decoder {
  /** Fills that many rows from {@code at} onward, whose NULL flags are clear. */
  void decode(PlainValues values, int count, Column into, int at);

  /**
   * Fails if one of these values, taken from those decoded, stands for one that SQL cannot hold.
   * Call it before any is used; one that nobody wants then does no harm.
   */
  default void requireValid(Column values, int count) {}

  /** The target suits the stored type, and those of the same column in other files. */
  static Decoder of(StoredType stored, Representation target) {
    if (target instanceof Representation.Coded(Dictionary dictionary, _)) {
      return new CodeDecoder(of(stored, new Representation.Bytes(true)), dictionary);
    }
    return switch (stored) {
      case StoredType.Exact exact -> new ExactDecoder(exact, target);
      case StoredType.Floating(int bytes) -> new FloatingDecoder(bytes);
      case StoredType.Day _, StoredType.Time _, StoredType.JulianTime _ ->
          new TimeDecoder(stored, target);
      case StoredType.Interval(SqlType type) ->
          new IntervalDecoder(type.family() == SqlType.Family.MONTHS);
      case StoredType.Truth _ -> Decoder::truths;
      case StoredType.Utf8(SqlType type) -> new TextDecoder(type);
      case StoredType.Binary(_, boolean isUuid) -> new BinaryDecoder(isUuid);
      case StoredType.Nothing _, StoredType.Unreadable _ ->
          throw new IllegalArgumentException("no values in " + stored);
    };
  }

  private static void truths(PlainValues values, int count, Column into, int at) {
    long[] lane = into.lane(0);
    values.readLongs(lane, at, count);
    for (int row = at; row < at + count; row++) {
      lane[row] &= 1;
    }
  }
}
