package dev.phalanx.storage.segment;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.runtime.file.FileAccess;
import dev.phalanx.storage.encoding.FileFormat;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Numbers a database's segments, and owns their files and mappings. Threads take turns on its
 * monitor, which is held while a file is created, mapped or closed, but not while it is read or
 * written.
 */
public final class SegmentFiles {
  /** Starts the names of the files that are there for other instances, or by them. */
  public static final String GUEST_PREFIX = "cluster-";

  private static final ErrorCode GONE = new ErrorCode(8103);
  private static final String SUFFIX = ".segment";
  private static final Pattern FILE_NAME = Pattern.compile("[0-9]+" + Pattern.quote(SUFFIX));

  private final FileAccess files;
  private final String prefix;
  private final AtomicLong lastId = new AtomicLong();

  /** The files that somebody refers to. Each has its output or its mapping, if it is open. */
  private final Map<Long, Optional<FileAccess.Handle>> live = new ConcurrentHashMap<>();

  private volatile boolean deleting = true;
  private boolean closed;

  public SegmentFiles(FileAccess files) {
    this(files, "");
  }

  /** Files whose names have a prefix, and so a numbering of their own. */
  public SegmentFiles(FileAccess files, String prefix) {
    this.files = files;
    this.prefix = prefix;
  }

  public static boolean isSegmentFile(String name) {
    return FILE_NAME.matcher(name).matches() || name.startsWith(GUEST_PREFIX);
  }

  /** A segment that the manifest names. The caller holds its first reference. */
  public Segment existing(long id, int rowCount, long byteSize, byte @Nullable [] inline) {
    return new Segment(existingFile(id, byteSize, inline), rowCount);
  }

  public SharedFile existingFile(long id, long byteSize, byte @Nullable [] inline) {
    reserveIdsUpTo(id);
    if (inline == null) {
      live.put(id, Optional.empty());
    }
    return new SharedFile(this, id, byteSize, inline);
  }

  /**
   * Takes over what another instance wrote under that prefix, and gives it a number here. Only its
   * footer is written again. The caller holds its first reference.
   */
  public SharedFile adopt(String guestPrefix, FileImage image, FileFormat format) {
    long id = nextId();
    SegmentFiles guest = new SegmentFiles(files, guestPrefix);
    SharedFile.Ending ending;
    try {
      ending =
          guest.existingFile(image.id(), image.byteSize(), image.inline()).endingAs(id, format);
    } finally {
      guest.close();
    }
    long byteSize = ending.offset() + ending.bytes().length;
    byte[] inline = image.inline();
    if (inline != null) {
      byte[] renumbered = Arrays.copyOf(inline, (int) byteSize);
      System.arraycopy(ending.bytes(), 0, renumbered, (int) ending.offset(), ending.bytes().length);
      return existingFile(id, byteSize, renumbered);
    }
    try (FileAccess.Output output = files.append(guest.name(image.id()), ending.offset())) {
      output.write(ending.bytes(), 0, ending.bytes().length);
      output.sync();
    }
    files.rename(guest.name(image.id()), name(id));
    return existingFile(id, byteSize, null);
  }

  /** The number of files in use, other than those of these segments. */
  public int countExcept(Set<Long> ids) {
    return (int) live.keySet().stream().filter(id -> !ids.contains(id)).count();
  }

  /** Deletes the segment files that no table needs: those of unfinished or undone work. */
  public void deleteAllExcept(Set<Long> ids) {
    Set<String> needed = new HashSet<>();
    ids.forEach(id -> needed.add(name(id)));
    files.list().stream()
        .filter(SegmentFiles::isSegmentFile)
        .filter(name -> !needed.contains(name))
        .forEach(this::delete);
  }

  /** From now on no file is deleted, because it is not known which ones the manifest names. */
  public void stopDeleting() {
    deleting = false;
  }

  /** Closes every file. The directory may have a new owner afterwards, so it is left alone. */
  public synchronized void close() {
    closed = true;
    live.values().forEach(handle -> handle.ifPresent(FileAccess.Handle::close));
    live.clear();
  }

  /** The highest id that has been given out. */
  public long lastId() {
    return lastId.get();
  }

  /** No new file gets that id, or a lower one. */
  public void reserveIdsUpTo(long id) {
    lastId.accumulateAndGet(id, Math::max);
  }

  long nextId() {
    return lastId.incrementAndGet();
  }

  String describe(long id) {
    return "file " + name(id) + " in " + files.location();
  }

  synchronized FileAccess.Output create(long id) {
    if (closed) {
      throw gone(id);
    }
    FileAccess.Output output = files.append(name(id), 0);
    live.put(id, Optional.of(output));
    return output;
  }

  synchronized MemorySegment map(long id) {
    if (!live.containsKey(id)) {
      throw gone(id);
    }
    if (live.get(id).orElse(null) instanceof FileAccess.Mapping known) {
      return known.bytes();
    }
    FileAccess.Mapping mapping = files.map(name(id));
    live.put(id, Optional.of(mapping));
    return mapping.bytes();
  }

  /** Closes and deletes a file that nobody refers to any more. */
  synchronized void discard(long id) {
    if (live.containsKey(id)) {
      live.remove(id).ifPresent(FileAccess.Handle::close);
      delete(name(id));
    }
  }

  private void delete(String name) {
    try {
      if (deleting) {
        files.delete(name);
      }
    } catch (DatabaseException _) {
      // A dead file only takes space, and the next open tries again.
    }
  }

  private DatabaseException gone(long id) {
    return GONE.error(
        describe(id) + " is no longer available: its snapshot or its database was closed");
  }

  String name(long id) {
    return prefix + id + SUFFIX;
  }
}
