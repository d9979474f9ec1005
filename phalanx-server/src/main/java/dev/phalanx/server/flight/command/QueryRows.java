package dev.phalanx.server.flight.command;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Field;
import dev.phalanx.jdbc.result.Rows;
import dev.phalanx.session.result.Cursor;
import dev.phalanx.session.result.ResultColumn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A query's rows, in the engine's own batches. */
record QueryRows(Cursor cursor) implements Rows {
  @Override
  public List<ResultColumn> columns() {
    return cursor.columns();
  }

  @Override
  public List<Field> fields() {
    return cursor.fields();
  }

  @Override
  public @Nullable Batch next() {
    return cursor.next();
  }

  @Override
  public void close() {
    cursor.close();
  }
}
