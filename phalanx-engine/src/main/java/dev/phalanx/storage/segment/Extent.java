package dev.phalanx.storage.segment;

import dev.phalanx.storage.encoding.ByteSink;
import dev.phalanx.storage.encoding.ByteSource;

/** A checksummed part of a segment. */
record Extent(long offset, int length, int checksum) {
  static Extent read(ByteSource source) {
    return new Extent(source.nextNumber(), source.nextSmallNumber(), source.nextInt());
  }

  void write(ByteSink sink) {
    sink.putNumber(offset);
    sink.putNumber(length);
    sink.putInt(checksum);
  }
}
