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
  private static final int TRIAL = 2;
  private static final long BYTES_OF_ALL_WORKERS = 64 << 20;
  private static final long MIN_BYTES = 1 << 20;
  private static final long MAX_BYTES = 16 << 20;

  /** Clearing a slot costs about a sixteenth of what hashing a row does. */
  private static final int SLOTS_PER_ROW = 16;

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
    long keys = signature.combinations().orElse(Long.MAX_VALUE);
    double rows = node.input().header().estimate().rows() / workers;
    boolean direct =
        keys <= Math.min(large, Math.max(batchSize, Math.min(bytes, allowance) / 16))
            && (double) keys <= Math.max(batchSize, SLOTS_PER_ROW * rows);
    // A table that is going to overflow anyway may as well stay in the faster cache.
    Estimate groups = node.header().estimate();
    double tables = Math.max(groups.rows() / large, groups.bytes() / (double) bytes);
    boolean hopeless = !direct && tables > (node.stage() == PlanNode.Stage.PARTIAL ? 2 : workers);
    // A partial stage that is not expected to combine rows need not try for long.
    boolean idle =
        node.stage() == PlanNode.Stage.PARTIAL && node.header().estimate().rows() >= rows * workers;
    int partitions =
        Integer.highestOneBit(
            Math.clamp(allowance / MIN_CHUNK_BYTES, MIN_PARTITIONS, MAX_PARTITIONS));
    return new TableLimits(
        hopeless ? SMALL * batchSize : idle ? TRIAL * batchSize : large,
        large,
        bytes,
        direct ? (int) keys : 0,
        Integer.numberOfTrailingZeros(partitions));
  }
}
