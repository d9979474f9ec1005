package dev.phalanx.plan;

import dev.phalanx.data.KeyHash;
import java.util.List;

/** How a table queue chooses the consumers of a row. */
public sealed interface Routing {
  /** By the {@link KeyHash} of these columns, in this order. */
  record Hash(List<Integer> columns) implements Routing {}

  /** To every server. Only as the build input of a join, whose servers build one table together. */
  record Broadcast() implements Routing {}

  /** By key range, so that each server's rows sort before those of the next. */
  record Range(List<SortKey> keys) implements Routing {}

  /**
   * To the first server (1 SLAVE).
   *
   * @param ordered whether producers are read one after the other. Only above a sort of ranges
   */
  record OneServer(boolean ordered) implements Routing {}

  /** To the coordinator: QC (ORDER) or QC (RANDOM). Ordered as for {@link OneServer}. */
  record ToCoordinator(boolean ordered) implements Routing {}
}
