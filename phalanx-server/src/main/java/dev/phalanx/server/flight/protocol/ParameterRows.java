package dev.phalanx.server.flight.protocol;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.value.TypedNull;
import dev.phalanx.data.value.TypedValue;
import dev.phalanx.jdbc.mapping.BoundObjects;
import dev.phalanx.server.arrow.ArrowValues;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.apache.arrow.flight.FlightStream;
import org.apache.arrow.vector.BaseIntVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.jspecify.annotations.Nullable;

/**
 * The rows that a client uploads, as binds. The next batch is waited for only when it is needed.
 */
public final class ParameterRows {
  private static final int BYTES_PER_OBJECT = 48;

  private final FlightStream stream;
  private final List<SqlType> types;
  private int rows;
  private int row;

  public ParameterRows(FlightStream stream, List<SqlType> types) {
    this.stream = stream;
    this.types = types;
  }

  /** About how much memory a row takes. */
  public static long bytesOf(List<@Nullable Object> values) {
    long bytes = (1L + values.size()) * BYTES_PER_OBJECT;
    for (Object value : values) {
      bytes += TypedValue.bare(value) instanceof String text ? text.length() : 0;
    }
    return bytes;
  }

  /** Whether the client has sent any column. Known once {@link #next} has been called. */
  public boolean hasColumns() {
    return stream.hasRoot() && !stream.getRoot().getFieldVectors().isEmpty();
  }

  /** The next rows, until they take that many bytes. Empty after the last. */
  public List<List<@Nullable Object>> next(long maxBytes) throws SQLException {
    List<List<@Nullable Object>> taken = new ArrayList<>();
    for (long bytes = 0; bytes < maxBytes && hasNext(); bytes += bytesOf(taken.getLast())) {
      taken.add(read(stream.getRoot(), row++));
    }
    return taken;
  }

  public boolean hasNext() {
    while (row == rows && stream.next()) {
      row = 0;
      rows = hasColumns() ? Math.max(0, stream.getRoot().getRowCount()) : 0;
    }
    return row < rows;
  }

  private List<@Nullable Object> read(VectorSchemaRoot root, int at) throws SQLException {
    List<FieldVector> vectors = root.getFieldVectors();
    if (vectors.size() != types.size()) {
      throw ErrorCode.NOT_ALL_BOUND.error(
          vectors.size() + " columns were sent for " + types.size() + " placeholders");
    }
    List<@Nullable Object> values = new ArrayList<>(vectors.size());
    for (int index = 0; index < vectors.size(); index++) {
      SqlType type = types.get(index);
      Object value = BoundObjects.of(read(vectors.get(index), at, type));
      values.add(
          value == null && type.family() == SqlType.Family.DATETIME ? TypedNull.DATE : value);
    }
    return values;
  }

  private @Nullable Object read(FieldVector vector, int at, SqlType type) {
    DictionaryEncoding coding = vector.getField().getDictionary();
    if (coding == null || vector.isNull(at)) {
      return ArrowValues.read(vector, at, type);
    }
    int code = (int) ((BaseIntVector) vector).getValueAsLong(at);
    return ArrowValues.read(
        stream.getDictionaryProvider().lookup(coding.getId()).getVector(), code, type);
  }
}
