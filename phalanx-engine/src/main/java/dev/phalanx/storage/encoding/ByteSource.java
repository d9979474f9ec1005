package dev.phalanx.storage.encoding;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Reads what a {@link ByteSink} wrote. It trusts the bytes, so verify their checksum first. */
public final class ByteSource {
  private final byte[] bytes;
  private int position;

  public ByteSource(byte[] bytes) {
    this.bytes = bytes;
  }

  public static ByteSource copyOf(MemorySegment data) {
    return new ByteSource(data.toArray(ValueLayout.JAVA_BYTE));
  }

  public boolean hasMore() {
    return position < bytes.length;
  }

  /** Unsigned. */
  public int nextByte() {
    return bytes[position++] & 0xFF;
  }

  public int nextInt() {
    return nextByte() | nextByte() << 8 | nextByte() << 16 | nextByte() << 24;
  }

  public long nextLong() {
    return Integer.toUnsignedLong(nextInt()) | (long) nextInt() << Integer.SIZE;
  }

  public long nextNumber() {
    long zigzag = 0;
    for (int shift = 0; ; shift += 7) {
      int part = nextByte();
      zigzag |= (part & 0x7FL) << shift;
      if (part < 0x80) {
        return zigzag >>> 1 ^ -(zigzag & 1);
      }
    }
  }

  public int nextSmallNumber() {
    return Math.toIntExact(nextNumber());
  }

  public byte[] nextBytes() {
    int length = nextSmallNumber();
    position += length;
    return Arrays.copyOfRange(bytes, position - length, position);
  }

  /** Appends what {@link #nextBytes()} would return. */
  public void nextBytes(ByteSink into) {
    int length = nextSmallNumber();
    into.putRaw(bytes, position, length);
    position += length;
  }

  public String nextText() {
    return new String(nextBytes(), StandardCharsets.UTF_8);
  }

  /** Calls the reader once for each item that {@link ByteSink#putList} has put. */
  public <T> List<T> nextList(Supplier<T> reader) {
    List<T> items = new ArrayList<>();
    for (int remaining = nextSmallNumber(); remaining > 0; remaining--) {
      items.add(reader.get());
    }
    return List.copyOf(items);
  }
}
