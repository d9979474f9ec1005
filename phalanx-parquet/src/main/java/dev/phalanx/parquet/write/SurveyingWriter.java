package dev.phalanx.parquet.write;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Field;
import dev.phalanx.files.BatchWriter;
import dev.phalanx.memory.RowStore;
import java.io.IOException;
import java.util.List;

/**
 * Keeps the rows in TEMP while it surveys them, and writes the file once their types are settled.
 */
final class SurveyingWriter implements BatchWriter {
  private final ParquetWriter.Target target;
  private final List<Survey> surveys;
  private final RowStore spool;

  SurveyingWriter(ParquetWriter.Target target, List<Survey> surveys) {
    this.target = target;
    this.surveys = surveys;
    spool = new RowStore(Field.representations(target.request().fields()), target.request().temp());
  }

  @Override
  public void write(Batch batch) {
    for (int column = 0; column < surveys.size(); column++) {
      if (surveys.get(column).isNeeded()) {
        surveys.get(column).add(batch.column(column), batch.count());
      }
    }
    spool.append(batch);
  }

  @Override
  public void finish() throws IOException {
    try (BatchWriter writer = new ParquetWriter(target, surveys)) {
      for (RowStore.Reader rows = spool.read(Batch.MAX_ROWS); rows.next(); ) {
        target.request().context().cancellation().check();
        writer.write(rows.batch());
      }
      writer.finish();
    }
  }

  @Override
  public void close() {
    spool.free();
  }
}
