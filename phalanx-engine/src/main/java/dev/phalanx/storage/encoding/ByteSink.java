package dev.phalanx.storage.encoding;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.Consumer;

/** A growing array of bytes, which {@link ByteSource} reads back. Little-endian. */
public final class ByteSink {
  static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private byte[] bytes = new byte[64];
  private int size;

  /** The first {@link #size} bytes count. The array changes as it grows. */
  public byte[] array() {
    return bytes;
  }

  public int size() {
    return size;
  }

  /** Takes this many more bytes, and returns where they start. */
  public int extend(int count) {
    int end = Math.addExact(size, count);
    if (end > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(end, 2 * bytes.length));
    }
    size = end;
    return end - count;
  }

  public void truncate(int newSize) {
    size = newSize;
  }

  public void putByte(int value) {
    int at = extend(1);
    bytes[at] = (byte) value;
  }

  public void putInt(int value) {
    setInt(extend(Integer.BYTES), value);
  }

  public void setInt(int at, int value) {
    for (int index = 0; index < Integer.BYTES; index++) {
      bytes[at + index] = (byte) (value >>> (Byte.SIZE * index));
    }
  }

  public void putLong(long value) {
    int at = extend(Long.BYTES);
    WORDS.set(bytes, at, value);
  }

  /** A zigzag varint: seven bits to a byte, with the sign in the lowest bit. */
  public void putNumber(long value) {
    long rest = value << 1 ^ value >> 63;
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      putByte((int) rest | 0x80);
    }
    putByte((int) rest);
  }

  public void putRaw(byte[] source, int start, int length) {
    int at = extend(length);
    System.arraycopy(source, start, bytes, at, length);
  }

  /** A length, then that many bytes. */
  public void putBytes(byte[] source, int start, int length) {
    putNumber(length);
    putRaw(source, start, length);
  }

  public void putText(String text) {
    byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
    putBytes(encoded, 0, encoded.length);
  }

  public byte[] toArray() {
    return Arrays.copyOf(bytes, size);
  }

  /** The number of items, and then whatever the writer puts for each. */
  public <T> void putList(Collection<T> items, Consumer<T> writer) {
    putNumber(items.size());
    items.forEach(writer);
  }
}
