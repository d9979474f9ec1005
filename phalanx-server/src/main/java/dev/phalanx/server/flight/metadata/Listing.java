package dev.phalanx.server.flight.metadata;

import dev.phalanx.runtime.Cancellation;
import dev.phalanx.server.flight.protocol.Outbox;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.BaseIntVector;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.ValueVector;
import org.apache.arrow.vector.VarBinaryVector;
import org.apache.arrow.vector.VarCharVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.complex.DenseUnionVector;
import org.apache.arrow.vector.complex.ListVector;
import org.apache.arrow.vector.types.pojo.Schema;
import org.jspecify.annotations.Nullable;

/** The answer to a metadata command, in the schema that Flight SQL prescribes. */
public record Listing(Schema schema, List<List<@Nullable Object>> rows) {
  private static final int ROWS_PER_BATCH = 256;

  /** The members of SqlInfo's union, in the order of their ids. */
  private static final List<Class<?>> INFO_TYPES =
      List.of(String.class, Boolean.class, Long.class, Integer.class, List.class, Map.class);

  public void send(Outbox outbox, Cancellation cancellation, BufferAllocator allocator)
      throws SQLException {
    Iterator<List<@Nullable Object>> rest = rows.iterator();
    try (VectorSchemaRoot root = VectorSchemaRoot.create(schema, allocator)) {
      outbox.send(root, () -> refill(root, rest), cancellation);
    }
  }

  private static boolean refill(VectorSchemaRoot root, Iterator<List<@Nullable Object>> rest) {
    root.allocateNew();
    int count = 0;
    for (; count < ROWS_PER_BATCH && rest.hasNext(); count++) {
      List<@Nullable Object> row = rest.next();
      for (int index = 0; index < row.size(); index++) {
        Object value = row.get(index);
        if (value != null) {
          set(root.getVector(index), count, value);
        }
      }
    }
    root.setRowCount(count);
    return count > 0;
  }

  private static void set(ValueVector vector, int row, Object value) {
    switch (vector) {
      case VarCharVector texts ->
          texts.setSafe(row, ((String) value).getBytes(StandardCharsets.UTF_8));
      case VarBinaryVector bytes -> bytes.setSafe(row, (byte[]) value);
      case BitVector truths -> truths.setSafe(row, (Boolean) value ? 1 : 0);
      case BaseIntVector integers ->
          integers.setWithPossibleTruncate(row, ((Number) value).longValue());
      case ListVector lists -> {
        // The only map is empty.
        List<?> items = value instanceof List<?> list ? list : List.of();
        int first = lists.startNewValue(row);
        for (int index = 0; index < items.size(); index++) {
          set(lists.getDataVector(), first + index, items.get(index));
        }
        lists.endValue(row, items.size());
      }
      case DenseUnionVector union -> {
        byte id = (byte) INFO_TYPES.stream().takeWhile(type -> !type.isInstance(value)).count();
        ValueVector member = union.getVectorByType(id);
        int at = member.getValueCount();
        set(member, at, value);
        member.setValueCount(at + 1);
        union.setTypeId(row, id);
        union.setOffset(row, at);
      }
      default -> throw new IllegalArgumentException("no listing has a " + vector.getField());
    }
  }
}
