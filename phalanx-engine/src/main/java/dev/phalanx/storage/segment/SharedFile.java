package dev.phalanx.storage.segment;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.runtime.file.FileAccess;
import dev.phalanx.storage.encoding.ByteSink;
import dev.phalanx.storage.encoding.ByteSource;
import dev.phalanx.storage.encoding.FileFormat;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The immutable bytes of a segment or of an index part. Small ones are inline: they are in the
 * manifest and on the heap. Larger ones are a file, mapped at its first use and deleted when its
 * last reference is released. Whoever creates one holds its first reference.
 *
 * <p>The bytes begin with a header, and end with a footer, its length and its checksum.
 */
public final class SharedFile {
  private static final int TRAILER_BYTES = 2 * Integer.BYTES;
  private static final int COPY_BYTES = 256 << 10;

  private final SegmentFiles files;
  private final long id;
  private final long byteSize;
  private final byte @Nullable [] inline;
  private final AtomicInteger references = new AtomicInteger(1);
  private volatile @Nullable MemorySegment mapped;

  SharedFile(SegmentFiles files, long id, long byteSize, byte @Nullable [] inline) {
    this.files = files;
    this.id = id;
    this.byteSize = byteSize;
    this.inline = inline;
  }

  public long id() {
    return id;
  }

  public long byteSize() {
    return byteSize;
  }

  public boolean isInline() {
    return inline != null;
  }

  /** Callers must not change them. */
  public byte[] inlineBytes() {
    return Objects.requireNonNull(inline);
  }

  public FileImage image() {
    return new FileImage(id, byteSize, inline);
  }

  /** Writes and syncs a copy of the file, unless it is inline. */
  public void copyTo(FileAccess target) {
    if (isInline()) {
      return;
    }
    MemorySegment content = content();
    byte[] buffer = new byte[COPY_BYTES];
    try (FileAccess.Output output = target.append(files.name(id), 0)) {
      for (long offset = 0; offset < content.byteSize(); offset += COPY_BYTES) {
        int length = (int) Math.min(COPY_BYTES, content.byteSize() - offset);
        MemorySegment.copy(content, ValueLayout.JAVA_BYTE, offset, buffer, 0, length);
        output.write(buffer, 0, length);
      }
      output.sync();
    }
  }

  public void retain() {
    references.incrementAndGet();
  }

  public void release() {
    if (references.decrementAndGet() == 0 && !isInline()) {
      files.discard(id);
    }
  }

  /** Checks the header, the size and the footer. */
  ByteSource footer(FileFormat format) {
    MemorySegment content = content();
    format.checkHeader(content, files.describe(id));
    if (content.byteSize() != byteSize) {
      throw damaged("it has " + content.byteSize() + " bytes instead of " + byteSize);
    }
    long end = content.byteSize() - TRAILER_BYTES;
    ByteSource trailer = ByteSource.copyOf(content.asSlice(end));
    int length = trailer.nextInt();
    if (length == 0) {
      throw damaged("it has no footer");
    }
    return read(new Extent(end - length, length, trailer.nextInt()));
  }

  /** A footer and a trailer, and where they start. */
  record Ending(long offset, byte[] bytes) {}

  /** How the file would end if it had another id, which is the first thing in every footer. */
  Ending endingAs(long otherId, FileFormat format) {
    ByteSource old = footer(format);
    long _ = old.nextNumber();
    ByteSink footer = new ByteSink();
    footer.putNumber(otherId);
    while (old.hasMore()) {
      footer.putByte(old.nextByte());
    }
    ByteSink ending = new ByteSink();
    writeEnding(footer, ending);
    long end = byteSize - TRAILER_BYTES;
    return new Ending(end - ByteSource.copyOf(content().asSlice(end)).nextInt(), ending.toArray());
  }

  static void writeEnding(ByteSink footer, ByteSink sink) {
    sink.putRaw(footer.array(), 0, footer.size());
    sink.putInt(footer.size());
    sink.putInt(FileFormat.checksum(footer.array(), 0, footer.size()));
  }

  /** An extent that has been verified before. */
  MemorySegment slice(Extent extent) {
    return content().asSlice(extent.offset(), extent.length());
  }

  MemorySegment verified(Extent extent) {
    requireWithin(extent);
    MemorySegment bytes = slice(extent);
    requireChecksum(extent, FileFormat.checksum(bytes));
    return bytes;
  }

  /** A verified copy on the heap. */
  ByteSource read(Extent extent) {
    requireWithin(extent);
    byte[] bytes = new byte[extent.length()];
    MemorySegment.copy(content(), ValueLayout.JAVA_BYTE, extent.offset(), bytes, 0, bytes.length);
    requireChecksum(extent, FileFormat.checksum(bytes, 0, bytes.length));
    return new ByteSource(bytes);
  }

  DatabaseException damaged(String symptom) {
    return FileFormat.damaged(files.describe(id), symptom);
  }

  private void requireWithin(Extent extent) {
    if (extent.offset() < 0
        || extent.length() < 0
        || extent.offset() + extent.length() > content().byteSize()) {
      throw damaged("it is cut short");
    }
  }

  private void requireChecksum(Extent extent, int checksum) {
    if (checksum != extent.checksum()) {
      throw damaged("the bytes at offset " + extent.offset() + " fail their checksum");
    }
  }

  private MemorySegment content() {
    MemorySegment known = mapped;
    if (known == null) {
      // Threads that race here get the same mapping.
      known = inline == null ? files.map(id) : MemorySegment.ofArray(inline);
      mapped = known;
    }
    return known;
  }
}
