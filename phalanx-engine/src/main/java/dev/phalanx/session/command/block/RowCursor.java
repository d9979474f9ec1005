package dev.phalanx.session.command.block;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Field;
import dev.phalanx.data.value.Values;
import dev.phalanx.session.result.Cursor;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a cursor row by row. */
final class RowCursor {
  private final Cursor cursor;
  private @Nullable Batch batch;
  private int row;

  RowCursor(Cursor cursor) {
    this.cursor = cursor;
  }

  /** Null after the last row. */
  @Nullable List<Value> next() {
    if (batch == null || row == batch.count()) {
      batch = cursor.next();
      row = 0;
    }
    if (batch == null) {
      return null;
    }
    List<Value> values = new ArrayList<>();
    for (Field field : cursor.fields()) {
      values.add(new Value(Values.read(batch.column(values.size()), row, field), field.type()));
    }
    row++;
    return values;
  }
}
