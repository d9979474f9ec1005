package dev.phalanx.operator.group;

import dev.phalanx.operator.Runner;
import dev.phalanx.operator.key.KeySignature;
import dev.phalanx.plan.Estimate;
import dev.phalanx.plan.PlanNode;

/**
 * How large one worker lets its group table grow.
 *
 * @param groups the most groups before the table overflows
 * @param largestGroups the same where the groups are expected to fit, as those of one partition are
 * @param bytes the most bytes before it overflows
 * @param directSlots the number of possible keys if an array with a slot for each pays, else zero
 * @param partitionBits of the number of partitions that an overflowing table is divided into
 */
record TableLimits(int groups, int largestGroups, long bytes, int directSlots, int partitionBits) {
  /** In batches. A small table fits the second-level cache, and a large one the third. */
  private static final int SMALL = 16;

  private static final int LARGE = 256;

  /** A partial stage that is not expected to combine rows tries only for so long. */
  private static final int TRIAL = 2;

  private static final long BYTES_OF_ALL_WORKERS = 64 << 20;
  private static final long MIN_BYTES = 1 << 20;
  private static final long MAX_BYTES = 16 << 20;

  /** Clearing a slot costs about a sixteenth of what hashing a row does. */
  private static final int SLOTS_PER_ROW = 16;

  /** An array of slots beats partitioning even when it misses the cache, if it is well filled. */
  private static final int SLOTS_PER_ROW_UNCACHED = 2;

  private static final long DIRECT_BYTES_OF_ALL_WORKERS =
      Math.min(256 << 20, Runtime.getRuntime().maxMemory() / 16);

  /** Fewer partitions, in more levels, are better than chunks smaller than this. */
  private static final int MIN_CHUNK_BYTES = 4 << 10;

  private static final int MIN_PARTITIONS = 8;
  private static final int MAX_PARTITIONS = 128;

  static TableLimits of(PlanNode.Aggregate node, KeySignature signature, Runner runner) {
    int batchSize = runner.batchSize();
    int workers = runner.worker().peers();
    long allowance = runner.memory().allowance();
    long bytes = Math.clamp(BYTES_OF_ALL_WORKERS / workers, MIN_BYTES, MAX_BYTES);
    int large = LARGE * batchSize;
    int partitionBits =
        Integer.numberOfTrailingZeros(
            Integer.highestOneBit(
                Math.clamp(allowance / MIN_CHUNK_BYTES, MIN_PARTITIONS, MAX_PARTITIONS)));

    long keys = signature.combinations().orElse(Long.MAX_VALUE);
    double rows = node.input().header().estimate().rows() / workers;
    if (keys <= Math.min(large, Math.max(batchSize, Math.min(bytes, allowance) / 16))
        && (double) keys <= Math.max(batchSize, SLOTS_PER_ROW * rows)) {
      return new TableLimits(large, large, bytes, (int) keys, partitionBits);
    }

    // A partial stage's estimate counts a group once for each server that has it.
    Estimate all = node.header().estimate();
    double groups = all.rows() / workers;
    boolean combines = node.stage() != PlanNode.Stage.PARTIAL || groups < rows;
    long directBytes = Math.min(allowance, DIRECT_BYTES_OF_ALL_WORKERS / workers);
    double needed = (double) keys * Integer.BYTES + all.bytes() / workers + groups * 2 * Long.BYTES;
    if (combines
        && (double) keys <= SLOTS_PER_ROW_UNCACHED * rows
        && needed < (double) directBytes / 2) {
      return new TableLimits(large, large, directBytes, (int) keys, partitionBits);
    }

    // A table that is going to overflow anyway may as well stay in the faster cache.
    boolean overflows = groups > large || all.bytes() / workers > (double) bytes;
    int batches = !combines ? TRIAL : overflows ? SMALL : LARGE;
    return new TableLimits(batches * batchSize, large, bytes, 0, partitionBits);
  }
}
