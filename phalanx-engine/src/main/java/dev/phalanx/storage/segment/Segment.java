package dev.phalanx.storage.segment;

import dev.phalanx.data.DatabaseException;
import dev.phalanx.runtime.FileAccess;
import dev.phalanx.storage.encoding.ByteSource;
import dev.phalanx.storage.encoding.FileFormat;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Immutable rows of one table, in row groups, column by column. A small segment is inline: its
 * bytes are in the manifest and on the heap. A larger one is a file, mapped at its first use and
 * deleted when its last reference is released. Whoever creates a segment holds its first reference.
 *
 * <pre>
 * header | chunks, group by group | per column: dictionary, sketch, directory | footer | trailer
 * </pre>
 *
 * The trailer is the footer's length and checksum. The footer has the segment's id, the size of
 * each row group, and each column's id with the {@link Extent} of its directory.
 */
public final class Segment {
  private static final int TRAILER_BYTES = 2 * Integer.BYTES;
  private static final int COPY_BYTES = 256 << 10;

  private final SegmentFiles files;
  private final long id;
  private final int rowCount;
  private final long byteSize;
  private final byte @Nullable [] inline;
  private final AtomicInteger references = new AtomicInteger(1);
  private final Map<Integer, SegmentColumn> columns = new ConcurrentHashMap<>();
  private volatile @Nullable Footer footer;

  /** {@code groupStarts} ends with the number of rows. */
  private record Footer(
      MemorySegment content,
      List<Integer> groupStarts,
      Map<Integer, Extent> directories,
      int checksum) {}

  Segment(SegmentFiles files, long id, int rowCount, long byteSize, byte @Nullable [] inline) {
    this.byteSize = byteSize;
    this.files = files;
    this.id = id;
    this.rowCount = rowCount;
    this.inline = inline;
  }

  public long id() {
    return id;
  }

  public int rowCount() {
    return rowCount;
  }

  public boolean isInline() {
    return inline != null;
  }

  /** The bytes of an inline segment. Callers must not change them. */
  public byte[] inlineBytes() {
    return Objects.requireNonNull(inline);
  }

  /** A number that depends on all of its content. */
  public long fingerprint() {
    return Integer.toUnsignedLong(footer().checksum);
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

  public long byteSize() {
    return byteSize;
  }

  /** Whether it is under a quarter of the size at which a writer starts the next segment. */
  public boolean isSmall() {
    return rowCount < SegmentWriter.MAX_ROWS / 4 && byteSize < SegmentWriter.MAX_BYTES / 4;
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
    readFooter(footer().content)
        .directories
        .keySet()
        .forEach(columnId -> readColumn(columnId).verify());
  }

  /** Writes and syncs a copy of the segment's file, if it has one. */
  public void copyFileTo(FileAccess target) {
    if (isInline()) {
      return;
    }
    MemorySegment content = footer().content;
    byte[] buffer = new byte[COPY_BYTES];
    try (FileAccess.Output output = target.append(SegmentFiles.name(id), 0)) {
      for (long offset = 0; offset < content.byteSize(); offset += COPY_BYTES) {
        int length = (int) Math.min(COPY_BYTES, content.byteSize() - offset);
        MemorySegment.copy(content, ValueLayout.JAVA_BYTE, offset, buffer, 0, length);
        output.write(buffer, 0, length);
      }
      output.sync();
    }
  }

  void retain() {
    references.incrementAndGet();
  }

  void release() {
    if (references.decrementAndGet() == 0 && !isInline()) {
      files.discard(id);
    }
  }

  /** An extent that has been verified before. */
  MemorySegment slice(Extent extent) {
    return footer().content.asSlice(extent.offset(), extent.length());
  }

  MemorySegment verified(Extent extent) {
    return verified(footer().content, extent);
  }

  private MemorySegment verified(MemorySegment content, Extent extent) {
    if (extent.offset() < 0
        || extent.length() < 0
        || extent.offset() + extent.length() > content.byteSize()) {
      throw damaged("it is cut short");
    }
    MemorySegment bytes = content.asSlice(extent.offset(), extent.length());
    if (FileFormat.checksum(bytes) != extent.checksum()) {
      throw damaged("the bytes at offset " + extent.offset() + " fail their checksum");
    }
    return bytes;
  }

  private SegmentColumn readColumn(int columnId) {
    Extent directory = footer().directories.get(columnId);
    if (directory == null) {
      throw damaged("it lacks column " + columnId);
    }
    return new SegmentColumn(this, ByteSource.copyOf(verified(directory)));
  }

  private Footer footer() {
    Footer known = footer;
    if (known == null) {
      // Threads that race here read the same mapping, to the same result.
      known = readFooter(inline == null ? files.map(id) : MemorySegment.ofArray(inline));
      footer = known;
    }
    return known;
  }

  private Footer readFooter(MemorySegment content) {
    FileFormat.SEGMENT.checkHeader(content, files.describe(id));
    if (content.byteSize() != byteSize) {
      throw damaged("it has " + content.byteSize() + " bytes instead of " + byteSize);
    }
    long end = content.byteSize() - TRAILER_BYTES;
    ByteSource trailer = ByteSource.copyOf(content.asSlice(end));
    int length = trailer.nextInt();
    if (length == 0) {
      throw damaged("it has no footer");
    }
    int checksum = trailer.nextInt();
    ByteSource source =
        ByteSource.copyOf(verified(content, new Extent(end - length, length, checksum)));
    long storedId = source.nextNumber();
    List<Integer> groupStarts = new ArrayList<>(List.of(0));
    for (int remaining = source.nextSmallNumber(); remaining > 0; remaining--) {
      groupStarts.add(groupStarts.getLast() + source.nextSmallNumber());
    }
    if (storedId != id || groupStarts.getLast() != rowCount) {
      throw damaged("it holds another segment");
    }
    Map<Integer, Extent> directories = new HashMap<>();
    for (int remaining = source.nextSmallNumber(); remaining > 0; remaining--) {
      directories.put(source.nextSmallNumber(), Extent.read(source));
    }
    return new Footer(content, groupStarts, directories, checksum);
  }

  private DatabaseException damaged(String symptom) {
    return FileFormat.damaged(files.describe(id), symptom);
  }
}
