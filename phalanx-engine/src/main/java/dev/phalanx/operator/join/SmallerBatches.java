package dev.phalanx.operator.join;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import dev.phalanx.operator.Sink;
import java.util.List;

/** Cuts batches, so that what a join adds to their rows cannot make them huge. */
final class SmallerBatches implements Sink {
  private final Batch part;
  private final int maxRows;
  private final Sink sink;

  SmallerBatches(List<Representation> layout, int maxRows, Sink sink) {
    this.maxRows = maxRows;
    this.sink = sink;
    part = Batch.create(layout, maxRows);
  }

  @Override
  public boolean push(Batch batch) {
    for (int from = 0; from < batch.count(); from += maxRows) {
      part.setCount(Math.min(maxRows, batch.count() - from));
      for (int column = 0; column < part.width(); column++) {
        part.column(column).slice(batch.column(column), from, part.count());
      }
      if (!sink.push(part)) {
        return false;
      }
    }
    return true;
  }
}
