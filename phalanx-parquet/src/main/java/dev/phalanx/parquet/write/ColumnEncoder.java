package dev.phalanx.parquet.write;

import dev.hardwood.metadata.LogicalType;
import dev.hardwood.writer.ColumnBatch;
import dev.phalanx.data.Column;
import dev.phalanx.data.DecimalColumn;
import dev.phalanx.data.Dictionary;
import dev.phalanx.data.Field;
import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.TextColumn;
import dev.phalanx.data.number.Decimal;
import dev.phalanx.data.value.Values;
import dev.phalanx.parquet.value.StoredType;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Turns one column of each batch into the arrays that Hardwood's writer takes. */
final class ColumnEncoder {
  private static final long MILLIS_PER_DAY = Values.MICROS_PER_DAY / 1000;

  private final int index;
  private final Field field;
  private final Layout layout;
  private final Decimal number = new Decimal();

  /** For Coded text, the bytes of each code that has been met. */
  private final byte[] @Nullable [] entries;

  ColumnEncoder(int index, Field field, Layout layout) {
    this.index = index;
    this.field = field;
    this.layout = layout;
    entries =
        new byte
            [field.representation() instanceof Representation.Coded coded
                ? coded.dictionary().size()
                : 0]
            [];
  }

  void encode(Column column, int count, ColumnBatch into) {
    boolean[] nulls = Arrays.copyOf(column.nulls(), count);
    long[] lane = column.lane(0);
    switch (layout.physical()) {
      case BOOLEAN -> {
        boolean[] values = new boolean[count];
        for (int row = 0; row < count; row++) {
          values[row] = lane[row] != 0;
        }
        into.booleans(index, values, nulls);
      }
      case FLOAT -> {
        float[] values = new float[count];
        for (int row = 0; row < count; row++) {
          values[row] = (float) Double.longBitsToDouble(lane[row]);
        }
        into.floats(index, values, nulls);
      }
      case DOUBLE -> {
        double[] values = new double[count];
        for (int row = 0; row < count; row++) {
          values[row] = Double.longBitsToDouble(lane[row]);
        }
        into.doubles(index, values, nulls);
      }
      case INT32 -> into.ints(index, ints(longs(column, count)), nulls);
      case INT64 -> into.longs(index, longs(column, count), nulls);
      case BYTE_ARRAY -> into.bytes(index, arrays(column, count), nulls);
      case INT96, FIXED_LEN_BYTE_ARRAY -> into.fixed(index, arrays(column, count), nulls);
    }
  }

  private long[] longs(Column column, int count) {
    if (field.type().family() == SqlType.Family.ZONED) {
      return Arrays.copyOf(column.lane(DecimalColumn.HIGH), count);
    }
    long[] values = Arrays.copyOf(column.lane(0), count);
    int scale = layout.scale();
    if (!(field.representation() instanceof Representation.Fixed fixed && fixed.scale() == scale)) {
      for (int row = 0; row < count; row++) {
        values[row] = load(column, row).toFixed(scale);
      }
    }
    return values;
  }

  private int[] ints(long[] longs) {
    boolean isDate = layout.logical() instanceof LogicalType.DateType;
    int[] values = new int[longs.length];
    for (int row = 0; row < longs.length; row++) {
      values[row] = Math.toIntExact(isDate ? longs[row] / Values.MICROS_PER_DAY : longs[row]);
    }
    return values;
  }

  private byte[][] arrays(Column column, int count) {
    byte[][] values = new byte[count][];
    byte[] absent = new byte[layout.width()];
    for (int row = 0; row < count; row++) {
      values[row] =
          column.nulls()[row]
              ? absent
              : switch (layout.logical()) {
                case LogicalType.DecimalType _ -> decimal(load(column, row));
                case LogicalType.IntervalType _ -> interval(load(column, row));
                case null, default -> text(column, column.lane(0)[row]);
              };
    }
    return values;
  }

  private Decimal load(Column column, int row) {
    if (field.representation() instanceof Representation.Fixed fixed) {
      number.setFixed(column.lane(0)[row], fixed.scale());
    } else {
      ((DecimalColumn) column).get(row, number);
    }
    return number;
  }

  private byte[] text(Column column, long value) {
    if (!(field.representation() instanceof Representation.Coded(Dictionary dictionary, _))) {
      return bytes(((TextColumn) column).bytes(), value);
    }
    byte[] entry = entries[(int) value];
    if (entry == null) {
      entry = bytes(dictionary.bytes(), dictionary.slice((int) value));
      entries[(int) value] = entry;
    }
    return entry;
  }

  private byte[] bytes(byte[] source, long slice) {
    int start = TextColumn.start(slice);
    return field.type().family() == SqlType.Family.RAW
        ? HexFormat.of()
            .parseHex(
                new String(source, start, TextColumn.length(slice), StandardCharsets.US_ASCII))
        : Arrays.copyOfRange(source, start, TextColumn.end(slice));
  }

  private byte[] decimal(Decimal value) {
    byte[] digits =
        value
            .toBigDecimal()
            .setScale(layout.scale(), RoundingMode.UNNECESSARY)
            .unscaledValue()
            .toByteArray();
    byte[] padded = new byte[layout.width()];
    Arrays.fill(padded, (byte) (value.signum() < 0 ? -1 : 0));
    System.arraycopy(digits, 0, padded, padded.length - digits.length, digits.length);
    return padded;
  }

  private byte[] interval(Decimal value) {
    ByteBuffer parts = ByteBuffer.allocate(layout.width()).order(ByteOrder.LITTLE_ENDIAN);
    if (field.type().family() == SqlType.Family.MONTHS) {
      return parts.putInt(Math.toIntExact(value.toFixed(0))).array();
    }
    long millis = value.toFixed(StoredType.MILLI_DIGITS);
    return parts
        .putInt(0)
        .putInt((int) (millis / MILLIS_PER_DAY))
        .putInt((int) (millis % MILLIS_PER_DAY))
        .array();
  }
}
