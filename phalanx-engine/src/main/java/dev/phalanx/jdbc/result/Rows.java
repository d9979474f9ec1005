package dev.phalanx.jdbc.result;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Field;
import dev.phalanx.session.result.ResultColumn;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a result set's rows come from. */
public interface Rows {
  List<ResultColumn> columns();

  /** How the batches hold each column. */
  List<Field> fields();

  /** The next rows, at least one, or null after the last. */
  @Nullable Batch next() throws SQLException;

  /** Gives up the remaining rows. Safe to call twice, and from any thread. */
  void close() throws SQLException;
}
