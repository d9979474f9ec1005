package dev.phalanx.files;

import dev.phalanx.data.Column;
import dev.phalanx.data.LongColumn;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.Text;
import dev.phalanx.function.Spare;
import dev.phalanx.function.cast.ToBoolean;
import dev.phalanx.function.cast.ToDouble;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.storage.ColumnDefinition;

/**
 * Turns the fields of one column into values of its type, by the rules of an INSERT. Each kind has
 * its own loop, so the only virtual call is the one per window. One thread uses an instance.
 */
interface FieldConverter {
  /** Writes every value that the cursor stops at, or throws on the first that does not fit. */
  void convert(FieldCursor fields, Column into);

  static FieldConverter of(ColumnDefinition column, CsvOptions options, StatementContext context) {
    return switch (column.type().family()) {
      case NUMBER -> new NumberConverter(column.type());
      case DOUBLE -> doubles(column.type() instanceof SqlType.BinaryFloat);
      case ZONED -> ConvertedFields.zonedTimes(column.type(), options, context);
      case MONTHS, SECONDS -> ConvertedFields.intervals(column.type());
      case RAW -> ConvertedFields.raws(column);
      case TEXT -> new TextConverter(column);
      case DATETIME -> new DatetimeConverter(column.type(), options, context);
      case BOOLEAN, NULL -> booleans();
    };
  }

  private static FieldConverter doubles(boolean asFloats) {
    Text text = new Text();
    Spare spare = new Spare();
    return (fields, into) -> {
      long[] values = ((LongColumn) into).values();
      while (fields.next(into)) {
        double value = ToDouble.fromText(fields.view(text), spare);
        values[fields.row()] = Double.doubleToRawLongBits(asFloats ? (float) value : value);
      }
    };
  }

  private static FieldConverter booleans() {
    Text text = new Text();
    return (fields, into) -> {
      long[] values = ((LongColumn) into).values();
      while (fields.next(into)) {
        values[fields.row()] = ToBoolean.fromText(fields.view(text)) ? 1 : 0;
      }
    };
  }
}
