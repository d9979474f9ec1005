package dev.phalanx.storage.chunk;

import dev.phalanx.data.Column;
import dev.phalanx.data.DecimalColumn;
import dev.phalanx.data.Representation;
import dev.phalanx.data.Selection;
import dev.phalanx.data.Span;
import dev.phalanx.data.TextColumn;
import dev.phalanx.storage.encoding.PackedRun;
import dev.phalanx.storage.encoding.Unpacker;
import dev.phalanx.storage.encoding.ValueSet;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Chooses how a chunk is decoded and converted, once, so that no window has to. */
public final class ChunkReaders {
  private ChunkReaders() {}

  /** The target must hold every value of the chunk. */
  public static ChunkReader open(
      Chunk chunk,
      MemorySegment data,
      Representation target,
      Supplier<SegmentDictionary> dictionary,
      ReadBuffers buffers) {
    if (chunk.nulls() == 0 || chunk.nulls() == chunk.rows()) {
      ChunkReader values = values(chunk, data, target, dictionary, buffers);
      return target.nullable() ? withUniformNulls(values, chunk.nulls() > 0) : values;
    }
    PackedRun flags = PackedRun.at(data, 0, chunk.rows());
    return new NullableValues(
        values(chunk, data.asSlice(flags.end()), target, dictionary, buffers), flags, buffers);
  }

  private static ChunkReader values(
      Chunk chunk,
      MemorySegment data,
      Representation target,
      Supplier<SegmentDictionary> dictionary,
      ReadBuffers buffers) {
    Unpacker unpacker = buffers.unpacker();
    int rows = chunk.rows();
    return switch (chunk.encoding()) {
      case NULLS -> ChunkReaders::readZeros;
      case FLOATING -> plain(PackedRun.at(data, 0, rows), unpacker);
      case FIXED ->
          target instanceof Representation.Fixed fixed
              ? new PackedValues(
                  chunk, PackedRun.at(data, 0, rows), chunk.factorTo(fixed.scale()), buffers)
              : widened(PackedRun.at(data, 0, rows), chunk.scale(), unpacker);
      case WIDE -> wide(PackedRun.at(data, 0, rows), rows, unpacker);
      case CODED -> coded(chunk, PackedRun.at(data, 0, rows), dictionary.get(), target, buffers);
      case COMPRESSED -> new CompressedText(data, rows, buffers);
    };
  }

  private static ChunkReader plain(PackedRun run, Unpacker unpacker) {
    return (first, rows, into) -> unpacker.read(run, first, rows, into.lane(0));
  }

  private static ChunkReader widened(PackedRun run, int scale, Unpacker unpacker) {
    return (first, rows, into) -> {
      long[] low = into.lane(DecimalColumn.LOW);
      long[] high = into.lane(DecimalColumn.HIGH);
      int count = rows.count();
      unpacker.read(run, first, rows, low);
      for (int i = 0; i < count; i++) {
        high[i] = low[i] >> 63;
      }
      Arrays.fill(into.lane(DecimalColumn.EXPONENT), 0, count, -scale);
    };
  }

  private static ChunkReader wide(PackedRun low, int chunkRows, Unpacker unpacker) {
    PackedRun high = low.next(chunkRows);
    PackedRun exponents = high.next(chunkRows);
    return (first, rows, into) -> {
      unpacker.read(low, first, rows, into.lane(DecimalColumn.LOW));
      unpacker.read(high, first, rows, into.lane(DecimalColumn.HIGH));
      unpacker.read(exponents, first, rows, into.lane(DecimalColumn.EXPONENT));
    };
  }

  private static ChunkReader coded(
      Chunk chunk,
      PackedRun codes,
      SegmentDictionary dictionary,
      Representation target,
      ReadBuffers buffers) {
    Unpacker unpacker = buffers.unpacker();
    if (target instanceof Representation.Coded coded) {
      SegmentDictionary.Translation translation = dictionary.translateTo(coded.dictionary());
      return translation.isIdentity()
          ? new PackedValues(chunk, codes, 1, buffers)
          : translated(codes, translation.codes(), unpacker);
    }
    ChunkReader slices = translated(codes, dictionary.slices(), unpacker);
    return (first, rows, into) -> {
      slices.read(first, rows, into);
      ((TextColumn) into).borrow(dictionary.bytes());
    };
  }

  private static ChunkReader translated(PackedRun codes, long[] byCode, Unpacker unpacker) {
    return (first, rows, into) -> {
      unpacker.read(codes, first, rows, into.lane(0));
      translate(into.lane(0), rows.count(), byCode);
    };
  }

  private static void translate(long[] values, int count, long[] byCode) {
    for (int i = 0; i < count; i++) {
      values[i] = byCode[(int) values[i]];
    }
  }

  private static void readZeros(int first, Selection rows, Column into) {
    for (int lane = 0; lane < into.laneCount(); lane++) {
      Arrays.fill(into.lane(lane), 0, rows.count(), 0);
    }
  }

  private static ChunkReader withUniformNulls(ChunkReader values, boolean isNull) {
    return new ChunkReader() {
      @Override
      public void read(int first, Selection rows, Column into) {
        values.read(first, rows, into);
        Arrays.fill(into.nulls(), 0, rows.count(), isNull);
      }

      @Override
      public boolean keepWithin(int first, Span wanted, Selection rows) {
        if (isNull) {
          rows.selectAll(0);
        }
        return isNull || wanted.covers(Span.ALL) || values.keepWithin(first, wanted, rows);
      }

      @Override
      public boolean isSearchable() {
        return values.isSearchable();
      }

      @Override
      public boolean keepAmong(int first, ValueSet wanted, Selection rows) {
        return values.keepAmong(first, wanted, rows);
      }

      @Override
      public boolean screen(int first, List<byte[]> needles, Selection rows) {
        return values.screen(first, needles, rows);
      }
    };
  }
}
