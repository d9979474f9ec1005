package dev.phalanx.storage.catalog;

import dev.phalanx.data.SqlType;
import dev.phalanx.storage.segment.Segment;
import dev.phalanx.storage.segment.SegmentColumn;
import java.util.Optional;

/**
 * A table's column. Segments name it by its id, which no other column of the table ever has.
 *
 * @param filler of a column that was added: an inline segment of one row, whose value every row of
 *     the older segments has
 */
public record StoredColumn(
    int id,
    String name,
    SqlType type,
    boolean nullable,
    Optional<String> defaultText,
    Optional<Segment> filler,
    Attributes attributes) {
  public StoredColumn withAttributes(Attributes changed) {
    return new StoredColumn(id, name, type, nullable, defaultText, filler, changed);
  }

  public SegmentColumn in(Segment segment) {
    return segment.column(id, filler);
  }

  /** The column as it is in, or outside, an enabled primary key. */
  public StoredColumn requiredByKey(boolean isRequired) {
    boolean mayBeNull = nullable || attributes.has(Attributes.Name.REQUIRED_BY_KEY);
    return new StoredColumn(
        id,
        name,
        type,
        mayBeNull && !isRequired,
        defaultText,
        filler,
        attributes.with(Attributes.Name.REQUIRED_BY_KEY, mayBeNull && isRequired));
  }
}
