package dev.phalanx.storage.partition;

import java.util.List;

/**
 * How each partition of a composite table is divided again, by hash.
 *
 * @param template what follows a partition's name in those of its subpartitions; may be empty
 */
public record Subpartitioning(List<Integer> columnIds, int count, List<String> template) {
  public static final int MAX_COUNT = 1024;

  public String nameOf(Partition partition, int index) {
    if (!partition.subpartitionNames().isEmpty()) {
      return partition.subpartitionNames().get(index);
    }
    if (!template.isEmpty()) {
      return partition.name() + "_" + template.get(index);
    }
    long number = partition.isOfInterval() ? -2 * partition.id() - 1 : 2 * partition.id();
    return "SYS_SUBP" + (number * count + index);
  }
}
