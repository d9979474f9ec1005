package dev.phalanx.operator.access;

import dev.phalanx.data.value.RowAddress;
import dev.phalanx.storage.RowLocator;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.source.Granule;
import java.nio.LongBuffer;
import java.util.Collection;

/** The rows that some ROWIDs name. A text that is no ROWID, or a deleted row's, names none. */
final class AddressedRows implements RowIdSource {
  private final Table table;
  private final Collection<Object> texts;
  private LongBuffer remaining = LongBuffer.allocate(0);

  AddressedRows(Table table, Collection<Object> texts) {
    this.table = table;
    this.texts = texts;
  }

  @Override
  public void start(Granule granule) {
    remaining =
        LongBuffer.wrap(
            RowLocator.locate(
                table,
                texts.stream().flatMapToLong(text -> RowAddress.parse((String) text).stream())));
  }

  @Override
  public int fill(long[] ids) {
    int count = Math.min(ids.length, remaining.remaining());
    remaining.get(ids, 0, count);
    return count;
  }
}
