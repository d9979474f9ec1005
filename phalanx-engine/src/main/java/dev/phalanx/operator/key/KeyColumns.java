package dev.phalanx.operator.key;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import java.util.BitSet;
import java.util.List;

/** Some columns of a stream, viewed as a batch of their own without copying. For one thread. */
public final class KeyColumns {
  private final int[] columns;
  private final List<Representation> layout;
  private final Batch view;

  public KeyColumns(List<Integer> columns, List<Representation> streamLayout) {
    this.columns = columns.stream().mapToInt(Integer::intValue).toArray();
    layout = columns.stream().map(streamLayout::get).toList();
    view = Batch.create(layout, 0);
  }

  public List<Representation> layout() {
    return layout;
  }

  public BitSet asSet() {
    BitSet set = new BitSet();
    for (int column : columns) {
      set.set(column);
    }
    return set;
  }

  /** The view, valid as long as the batch is and until the next call. */
  public Batch of(Batch batch) {
    for (int index = 0; index < columns.length; index++) {
      view.setColumn(index, batch.column(columns[index]));
    }
    view.setCount(batch.count());
    return view;
  }
}
