package dev.phalanx.storage.chunk;

import dev.phalanx.data.Dictionary;
import dev.phalanx.data.TextColumn;
import dev.phalanx.storage.encoding.ByteSink;
import dev.phalanx.storage.encoding.ByteSource;
import dev.phalanx.storage.encoding.TextSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The texts that the coded chunks of one segment's column refer to. They need not be in order. */
public final class SegmentDictionary {
  private final byte[] bytes;
  private final long[] slices;
  private volatile @Nullable Translation latest;

  /** The code that each entry has in a table's dictionary. */
  static final class Translation {
    private final Dictionary target;
    private final long[] codes;
    private final boolean identity;

    private Translation(Dictionary target, long[] codes, boolean identity) {
      this.target = target;
      this.codes = codes;
      this.identity = identity;
    }

    long[] codes() {
      return codes;
    }

    boolean isIdentity() {
      return identity;
    }
  }

  /** Reads a count, each entry's length, and all their bytes. */
  public SegmentDictionary(ByteSource source) {
    slices = new long[source.nextSmallNumber()];
    int start = 0;
    for (int code = 0; code < slices.length; code++) {
      int length = source.nextSmallNumber();
      slices[code] = TextColumn.slice(start, length);
      start += length;
    }
    bytes = source.nextBytes();
  }

  public static void write(List<byte[]> entries, ByteSink sink) {
    sink.putNumber(entries.size());
    long total = 0;
    for (byte[] entry : entries) {
      sink.putNumber(entry.length);
      total += entry.length;
    }
    sink.putNumber(total);
    entries.forEach(entry -> sink.putRaw(entry, 0, entry.length));
  }

  /** Returns false if the set has no room for all entries. */
  public boolean addTo(TextSet union) {
    for (long slice : slices) {
      if (union.add(bytes, slice) == TextSet.FULL) {
        return false;
      }
    }
    return true;
  }

  /** An entry's code in a dictionary that has it. */
  public int codeIn(Dictionary target, int code) {
    return target.find(bytes, TextColumn.start(slices[code]), TextColumn.length(slices[code]));
  }

  byte[] bytes() {
    return bytes;
  }

  long[] slices() {
    return slices;
  }

  Translation translateTo(Dictionary target) {
    Translation known = latest;
    if (known != null && known.target.equals(target)) {
      return known;
    }
    long[] codes = new long[slices.length];
    boolean identity = true;
    for (int code = 0; code < codes.length; code++) {
      codes[code] = codeIn(target, code);
      identity &= codes[code] == code;
    }
    Translation translation = new Translation(target, codes, identity);
    latest = translation;
    return translation;
  }
}
