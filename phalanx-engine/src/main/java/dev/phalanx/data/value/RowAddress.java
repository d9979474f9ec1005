package dev.phalanx.data.value;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.TextColumn;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/**
 * A ROWID as users see it: a row's birth id in 18 hexadecimal digits, which are written A to P so
 * that nothing takes them for a number. The texts sort as the ids do.
 */
public final class RowAddress {
  public static final int LENGTH = 18;
  public static final SqlType TYPE = new SqlType.Varchar(LENGTH, SqlType.LengthUnit.BYTE);

  private static final int DIGIT_BITS = 4;
  private static final char ZERO = 'A';
  private static final Pattern OURS = Pattern.compile("AA[A-D][A-P]{15}");
  private static final Pattern ORACLES = Pattern.compile("[A-Za-z0-9+/]{18}");

  private RowAddress() {}

  /** Those that were imported from Oracle are well formed too, but name no row here. */
  public static boolean isWellFormed(String text) {
    return ORACLES.matcher(text).matches();
  }

  /** The birth id, or empty if no row can have that ROWID. */
  public static OptionalLong parse(String text) {
    if (!OURS.matcher(text).matches()) {
      return OptionalLong.empty();
    }
    long id = 0;
    for (int at = 0; at < LENGTH; at++) {
      id = id << DIGIT_BITS | (text.charAt(at) - ZERO);
    }
    return OptionalLong.of(id);
  }

  /** Fills a cleared column with the ROWIDs of those birth ids. */
  public static void write(long[] ids, int count, TextColumn into) {
    int start = into.reserve(count * LENGTH);
    byte[] bytes = into.bytes();
    long[] slices = into.slices();
    for (int row = 0; row < count; row++, start += LENGTH) {
      long rest = ids[row];
      for (int at = start + LENGTH - 1; at >= start; at--, rest >>>= DIGIT_BITS) {
        bytes[at] = (byte) (ZERO + (rest & ((1 << DIGIT_BITS) - 1)));
      }
      slices[row] = TextColumn.slice(start, LENGTH);
    }
  }
}
