package dev.phalanx.storage.partition;

import java.util.List;

/**
 * One partition of a table.
 *
 * @param id by which segments name it. It is positive if the partition was declared. The partition
 *     of the nth interval has the id -n, so loads that make it at the same time need not agree
 * @param values a range's bound, or a list's values, of which DEFAULT has none
 * @param subpartitionNames empty if none were declared
 */
public record Partition(long id, String name, List<Object> values, List<String> subpartitionNames) {
  public boolean isOfInterval() {
    return id < 0;
  }

  public Partition withValues(List<Object> newValues) {
    return new Partition(id, name, newValues, subpartitionNames);
  }

  public Partition withId(long newId) {
    return new Partition(newId, name, values, subpartitionNames);
  }
}
