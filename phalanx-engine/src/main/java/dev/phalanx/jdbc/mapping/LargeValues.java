package dev.phalanx.jdbc.mapping;

import dev.phalanx.data.SqlType;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Reads a bound stream whole, but no further than it takes to see that it is too long. */
public final class LargeValues {
  /** The length of a stream that is read to its end. */
  public static final long ALL = Long.MAX_VALUE;

  private static final int ENOUGH = SqlType.Varchar.CLOB_LENGTH + 1;
  private static final int PIECE = 8192;

  private LargeValues() {}

  public static @Nullable String read(@Nullable Reader reader, long length) throws SQLException {
    if (reader == null) {
      return null;
    }
    StringBuilder text = new StringBuilder();
    char[] piece = new char[PIECE];
    try {
      for (int left = Math.clamp(length, 0, ENOUGH); left > 0; ) {
        int count = reader.read(piece, 0, Math.min(left, PIECE));
        if (count < 0) {
          break;
        }
        text.append(piece, 0, count);
        left -= count;
      }
    } catch (IOException failure) {
      throw unreadable(failure);
    }
    return text.toString();
  }

  public static byte @Nullable [] read(@Nullable InputStream stream, long length)
      throws SQLException {
    try {
      return stream == null ? null : stream.readNBytes(Math.clamp(length, 0, ENOUGH));
    } catch (IOException failure) {
      throw unreadable(failure);
    }
  }

  private static SQLException unreadable(IOException failure) {
    SQLException error =
        DriverError.INVALID_CONVERSION.exception("a bound stream cannot be read: " + failure);
    error.initCause(failure);
    return error;
  }
}
