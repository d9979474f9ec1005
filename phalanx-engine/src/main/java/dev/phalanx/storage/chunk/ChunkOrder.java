package dev.phalanx.storage.chunk;

import dev.phalanx.data.Batch;
import dev.phalanx.storage.encoding.PackedRun;
import org.jspecify.annotations.Nullable;

/**
 * Whether a chunk's values ascend, found out when a scan first asks. It is shared without a lock: a
 * thread that misses another's answer just looks again.
 */
public final class ChunkOrder {
  private @Nullable Boolean ascends;

  boolean ascends(PackedRun run, int rows, ReadBuffers buffers) {
    Boolean known = ascends;
    if (known == null) {
      known = check(run, rows, buffers);
      ascends = known;
    }
    return known;
  }

  /** Pieces overlap by a value. Unordered values show themselves within the first. */
  private static boolean check(PackedRun run, int rows, ReadBuffers buffers) {
    long[] values = buffers.longs(Batch.MAX_ROWS);
    for (int first = 0; first < rows - 1; first += Batch.MAX_ROWS - 1) {
      int count = Math.min(Batch.MAX_ROWS, rows - first);
      buffers.unpacker().read(run, first, count, values);
      if (descends(values, count)) {
        return false;
      }
    }
    return true;
  }

  private static boolean descends(long[] values, int count) {
    long signs = 0;
    for (int i = 1; i < count; i++) {
      signs |= values[i] - values[i - 1];
    }
    return signs < 0;
  }
}
