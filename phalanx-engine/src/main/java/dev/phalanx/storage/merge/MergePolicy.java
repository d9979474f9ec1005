package dev.phalanx.storage.merge;

import dev.phalanx.storage.segment.SegmentVersion;
import java.util.List;

/**
 * Chooses adjacent segments of one partition to rewrite together, so that rows keep their order. No
 * segment joins unless the others make it at least half as large again, so each row is rewritten a
 * logarithmic number of times.
 */
public final class MergePolicy {
  private static final int MIN_FOLDED = 8;

  /** More than most parallel loads leave, which are better left alone. */
  private static final int MIN_MERGED = 10;

  private static final int MAX_MERGED = 64;

  private MergePolicy() {}

  public static boolean needsFolding(List<SegmentVersion> segments) {
    return SegmentVersion.byPartition(segments).values().stream()
        .anyMatch(own -> !toFold(own).isEmpty());
  }

  /** The inline segments at the end of a partition's that a commit should fold into one. */
  public static List<SegmentVersion> toFold(List<SegmentVersion> segments) {
    int start = segments.size();
    long rows = 0;
    for (SegmentVersion version : segments.reversed()) {
      if (!isFoldable(version) || (rows > 0 && version.liveRows() > 2 * rows)) {
        break;
      }
      rows += version.liveRows();
      start--;
    }
    return segments.size() - start < MIN_FOLDED
        ? List.of()
        : segments.subList(start, segments.size());
  }

  /** The segments to rewrite in the background, if any. It leaves alone those that commits fold. */
  public static List<SegmentVersion> toMerge(List<SegmentVersion> segments) {
    return SegmentVersion.byPartition(segments).values().stream()
        .map(MergePolicy::toMergeInPartition)
        .filter(due -> !due.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private static List<SegmentVersion> toMergeInPartition(List<SegmentVersion> segments) {
    int end = segments.size();
    while (end > 0 && isFoldable(segments.get(end - 1))) {
      end--;
    }
    for (int start = 0; start < end; start++) {
      List<SegmentVersion> run =
          smallRun(segments.subList(start, Math.min(end, start + MAX_MERGED)));
      if (run.size() >= MIN_MERGED && isBalanced(run)) {
        return run;
      }
      if (isHeavilyDeleted(segments.get(start))) {
        return List.of(segments.get(start));
      }
    }
    return List.of();
  }

  private static List<SegmentVersion> smallRun(List<SegmentVersion> segments) {
    int end = 0;
    while (end < segments.size() && segments.get(end).segment().isSmall()) {
      end++;
    }
    return segments.subList(0, end);
  }

  private static boolean isBalanced(List<SegmentVersion> run) {
    long total = SegmentVersion.liveRows(run);
    return run.stream().allMatch(version -> 3L * version.liveRows() <= 2 * total);
  }

  private static boolean isHeavilyDeleted(SegmentVersion version) {
    return 4L * version.liveRows() <= 3L * version.segment().rowCount();
  }

  private static boolean isFoldable(SegmentVersion version) {
    return version.segment().isInline() && version.segment().isSmall();
  }
}
