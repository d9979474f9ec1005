package dev.phalanx.storage.segment;

import dev.phalanx.storage.encoding.ByteSource;
import dev.phalanx.storage.encoding.FileFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Immutable rows of one table, in row groups, column by column, in a {@link SharedFile}.
 *
 * <pre>
 * header | chunks, group by group | per column: dictionary, sketch, directory | footer | trailer
 * </pre>
 *
 * The footer has the segment's id, the size of each row group, and each column's id with the {@link
 * Extent} of its directory.
 */
public final class Segment {

  private final SharedFile file;
  private final int rowCount;
  private final Map<Integer, SegmentColumn> columns = new ConcurrentHashMap<>();
  private volatile @Nullable Footer footer;

  /** {@code groupStarts} ends with the number of rows. */
  private record Footer(List<Integer> groupStarts, Map<Integer, Extent> directories) {}

  public Segment(SharedFile file, int rowCount) {
    this.file = file;
    this.rowCount = rowCount;
  }

  public SharedFile file() {
    return file;
  }

  public long id() {
    return file.id();
  }

  public int rowCount() {
    return rowCount;
  }

  public boolean isInline() {
    return file.isInline();
  }

  /** The bytes of an inline segment. Callers must not change them. */
  public byte[] inlineBytes() {
    return file.inlineBytes();
  }

  public int groupCount() {
    return footer().groupStarts.size() - 1;
  }

  public int groupStart(int group) {
    return footer().groupStarts.get(group);
  }

  public int groupRows(int group) {
    return groupStart(group + 1) - groupStart(group);
  }

  /** The row group that holds a position. */
  int groupAt(int position) {
    int index = Collections.binarySearch(footer().groupStarts, position);
    return index >= 0 ? index : -index - 2;
  }

  /** Empty if all its rows were born here; see {@link BirthIds}. */
  public Optional<SegmentColumn> birthIds() {
    return footer().directories.containsKey(BirthIds.COLUMN_ID)
        ? Optional.of(column(BirthIds.COLUMN_ID, Optional.empty()))
        : Optional.empty();
  }

  public long byteSize() {
    return file.byteSize();
  }

  /** Whether it is under a quarter of the size at which a writer starts the next segment. */
  public boolean isSmall() {
    return rowCount < SegmentWriter.MAX_ROWS / 4 && byteSize() < SegmentWriter.MAX_BYTES / 4;
  }

  /** A column that was added after this segment was written repeats the one row of its filler. */
  public SegmentColumn column(int columnId, Optional<Segment> filler) {
    return columns.computeIfAbsent(
        columnId,
        _ ->
            filler.isEmpty() || footer().directories.containsKey(columnId)
                ? readColumn(columnId)
                : new SegmentColumn(filler.get().readColumn(columnId), this));
  }

  /** Checks every byte, including those of dropped columns and those that were checked before. */
  public void verify() {
    readFooter().directories.keySet().forEach(columnId -> readColumn(columnId).verify());
  }

  private SegmentColumn readColumn(int columnId) {
    Extent directory = footer().directories.get(columnId);
    if (directory == null) {
      throw file.damaged("it lacks column " + columnId);
    }
    return new SegmentColumn(this, file.read(directory));
  }

  private Footer footer() {
    Footer known = footer;
    if (known == null) {
      // Threads that race here read the same mapping, to the same result.
      known = readFooter();
      footer = known;
    }
    return known;
  }

  private Footer readFooter() {
    ByteSource source = file.footer(FileFormat.SEGMENT);
    long storedId = source.nextNumber();
    List<Integer> groupStarts = new ArrayList<>(List.of(0));
    for (int remaining = source.nextSmallNumber(); remaining > 0; remaining--) {
      groupStarts.add(groupStarts.getLast() + source.nextSmallNumber());
    }
    if (storedId != id() || groupStarts.getLast() != rowCount) {
      throw file.damaged("it holds another segment");
    }
    Map<Integer, Extent> directories = new HashMap<>();
    for (int remaining = source.nextSmallNumber(); remaining > 0; remaining--) {
      directories.put(source.nextSmallNumber(), Extent.read(source));
    }
    return new Footer(groupStarts, directories);
  }
}
