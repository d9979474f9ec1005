package dev.phalanx.px.result;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import dev.phalanx.memory.RowStore;
import dev.phalanx.memory.WorkArea;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows in TEMP that a client has not fetched yet. All appending comes before any reading. */
final class Spool {
  private final RowStore rows;
  private RowStore.@Nullable Reader reader;

  Spool(List<Representation> layout, WorkArea area) {
    rows = new RowStore(layout, area);
  }

  void append(Batch batch) {
    rows.append(batch);
  }

  /** The next rows, valid until the next call. After the last it frees its TEMP and gives null. */
  @Nullable Batch next() {
    if (reader == null) {
      reader = rows.read(Batch.MAX_ROWS);
    }
    if (reader.next()) {
      return reader.batch();
    }
    rows.free();
    return null;
  }
}
