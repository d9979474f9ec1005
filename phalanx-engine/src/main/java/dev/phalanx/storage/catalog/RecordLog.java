package dev.phalanx.storage.catalog;

import dev.phalanx.data.KeyHash;
import dev.phalanx.runtime.FileAccess;
import dev.phalanx.storage.encoding.ByteSink;
import dev.phalanx.storage.encoding.FileFormat;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A file of records, each of which is durable when {@link #append} returns. A record is its length,
 * a check of that length and of its own offset, a checksum of its payload, and the payload.
 *
 * <p>A crash can tear only the last record, and never the first, which a {@link #restart} puts in
 * place by a rename. Any other bad record is damage. Closing appends an empty record, so that
 * damage to the last real one is not taken for a crash.
 */
final class RecordLog {
  static final String NAME = "phalanx.manifest";
  static final String DRAFT_NAME = NAME + ".new";

  private static final int PREFIX_BYTES = 3 * Integer.BYTES;
  private static final ValueLayout.OfInt INT =
      ValueLayout.JAVA_INT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);

  /** How far the log may grow beyond twice its first record before it is worth restarting. */
  private static final long SLACK_BYTES = 1 << 20;

  private final FileAccess files;
  private FileAccess.@Nullable Output output;
  private long size;
  private long restartSize;
  private boolean sealed = true;

  /** Whether a restart failed at a point where either file may be the one that lasts. */
  private boolean restarting;

  RecordLog(FileAccess files) {
    this.files = files;
  }

  String describe() {
    return "file " + NAME + " in " + files.location();
  }

  void replay(Consumer<byte[]> reader) {
    try (FileAccess.Mapping mapping = files.map(NAME)) {
      MemorySegment content = mapping.bytes();
      FileFormat.MANIFEST.checkHeader(content, describe());
      size = FileFormat.HEADER_BYTES;
      while (isRecord(content, size)) {
        byte[] payload = payload(content, size).toArray(ValueLayout.JAVA_BYTE);
        reader.accept(payload);
        size += PREFIX_BYTES + payload.length;
        restartSize = restartSize == 0 ? size : restartSize;
        sealed = payload.length == 0;
      }
      if (restartSize == 0 || hasRecordAfter(content, size)) {
        throw FileFormat.damaged(
            describe(), "the record at offset " + size + " fails its checksum");
      }
    }
  }

  boolean needsRestart() {
    return restarting || size > 2 * restartSize + SLACK_BYTES;
  }

  /** Atomically replaces all records by one that has the same effect. */
  void restart(byte[] payload) {
    ByteSink sink = new ByteSink();
    FileFormat.MANIFEST.writeHeader(sink);
    frame(payload, sink.size(), sink);
    try (FileAccess.Output draft = files.append(DRAFT_NAME, 0)) {
      draft.write(sink.array(), 0, sink.size());
      draft.sync();
    }
    closeOutput();
    restarting = true;
    files.rename(DRAFT_NAME, NAME);
    files.syncDirectory();
    restarting = false;
    size = sink.size();
    restartSize = size;
  }

  /** After a failure the record may be in the file or not, until {@link #undoAppend} succeeds. */
  void append(byte[] payload) {
    ByteSink sink = new ByteSink();
    frame(payload, size, sink);
    FileAccess.Output end = openOutput();
    end.write(sink.array(), 0, sink.size());
    end.sync();
    size += sink.size();
    sealed = payload.length == 0;
  }

  void undoAppend() {
    closeOutput();
    openOutput().sync();
  }

  void seal() {
    if (!sealed && !restarting) {
      append(new byte[0]);
    }
  }

  void closeOutput() {
    FileAccess.Output open = output;
    output = null;
    if (open != null) {
      open.close();
    }
  }

  /** Opening cuts off whatever follows the last whole record. */
  private FileAccess.Output openOutput() {
    if (output == null) {
      output = files.append(NAME, size);
    }
    return output;
  }

  private static void frame(byte[] payload, long offset, ByteSink sink) {
    sink.putInt(payload.length);
    sink.putInt(lengthCheck(offset, payload.length));
    sink.putInt(FileFormat.checksum(payload, 0, payload.length));
    sink.putRaw(payload, 0, payload.length);
  }

  private static int lengthCheck(long offset, int length) {
    return (int) KeyHash.ofLong(offset << Integer.SIZE | length) | 1;
  }

  private static boolean isRecord(MemorySegment content, long offset) {
    long room = content.byteSize() - offset - PREFIX_BYTES;
    if (room < 0) {
      return false;
    }
    int length = content.get(INT, offset);
    return length >= 0
        && length <= room
        && content.get(INT, offset + Integer.BYTES) == lengthCheck(offset, length)
        && content.get(INT, offset + 2 * Integer.BYTES)
            == FileFormat.checksum(payload(content, offset));
  }

  private static boolean hasRecordAfter(MemorySegment content, long offset) {
    for (long later = offset + 1; later < content.byteSize(); later++) {
      if (isRecord(content, later)) {
        return true;
      }
    }
    return false;
  }

  private static MemorySegment payload(MemorySegment content, long offset) {
    return content.asSlice(offset + PREFIX_BYTES, content.get(INT, offset));
  }
}
