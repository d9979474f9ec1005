package dev.phalanx.operator.join;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Column;
import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.join.table.JoinRows;
import dev.phalanx.plan.PlanNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Assembles some columns of joined rows. Positions count the build columns, then the probe columns,
 * then the mark. Each result is valid until the next call.
 */
final class JoinedColumns {
  private final int[] positions;
  private final int buildWidth;
  private final int markPosition;
  private final @Nullable JoinRows rows;
  private final List<Representation> layout;
  private final int maxRows;
  private final Batch gathered;
  private final Batch output;
  private @Nullable Batch nulls;

  /** The table is needed only to read from it. */
  JoinedColumns(PlanNode.Join node, List<Integer> positions, @Nullable JoinRows rows, int maxRows) {
    this.positions = positions.stream().mapToInt(Integer::intValue).toArray();
    this.rows = rows;
    this.maxRows = maxRows;
    buildWidth = node.build().output().size();
    markPosition = buildWidth + node.probe().output().size();
    List<Representation> all = new ArrayList<>(Runner.layout(node.build()));
    all.addAll(Runner.layout(node.probe()));
    all.add(Representation.widest(SqlType.BOOLEAN, true));
    layout = positions.stream().map(all::get).toList();
    gathered = Batch.create(layout, maxRows);
    output = Batch.create(layout, 0);
  }

  /**
   * The columns of pairs.
   *
   * @param oneToOne whether the pairs are all of the probe rows in order, whose columns then pass
   *     through as they are
   */
  Batch ofPairs(Batch probe, Pairs pairs, boolean oneToOne) {
    for (int index = 0; index < positions.length; index++) {
      output.setColumn(
          index,
          positions[index] < buildWidth
              ? fromTable(index, pairs.buildRows, pairs.count)
              : fromProbe(index, probe, pairs.probeRows, pairs.count, oneToOne));
    }
    output.setCount(pairs.count);
    return output;
  }

  /** Some probe rows in ascending order, with NULL for build columns. */
  Batch ofProbeRows(Batch probe, int[] chosen, int count) {
    for (int index = 0; index < positions.length; index++) {
      output.setColumn(
          index,
          positions[index] < buildWidth
              ? nullColumn(index)
              : fromProbe(index, probe, chosen, count, count == probe.count()));
    }
    output.setCount(count);
    return output;
  }

  /** All probe rows, and their marks. */
  Batch ofMarkedRows(Batch probe, Column marks) {
    for (int index = 0; index < positions.length; index++) {
      output.setColumn(
          index,
          positions[index] == markPosition ? marks : probe.column(positions[index] - buildWidth));
    }
    output.setCount(probe.count());
    return output;
  }

  /** Some table rows, with NULL for probe columns. */
  Batch ofTableRows(int[] chosen, int count) {
    for (int index = 0; index < positions.length; index++) {
      output.setColumn(
          index,
          positions[index] < buildWidth ? fromTable(index, chosen, count) : nullColumn(index));
    }
    output.setCount(count);
    return output;
  }

  /** Build rows that are not in the table, with NULL for probe columns. */
  Batch ofBuildRows(Batch build) {
    for (int index = 0; index < positions.length; index++) {
      output.setColumn(
          index,
          positions[index] < buildWidth ? build.column(positions[index]) : nullColumn(index));
    }
    output.setCount(build.count());
    return output;
  }

  private Column fromTable(int index, int[] chosen, int count) {
    Objects.requireNonNull(rows).read(positions[index], chosen, count, gathered.column(index));
    return gathered.column(index);
  }

  private Column fromProbe(int index, Batch probe, int[] chosen, int count, boolean all) {
    Column source = probe.column(positions[index] - buildWidth);
    if (all) {
      return source;
    }
    gathered.column(index).select(source, chosen, count);
    return gathered.column(index);
  }

  private Column nullColumn(int index) {
    if (nulls == null) {
      nulls =
          Batch.create(
              layout.stream().map(representation -> representation.withNullable(true)).toList(),
              maxRows);
      for (int column = 0; column < positions.length; column++) {
        Arrays.fill(nulls.column(column).nulls(), true);
      }
    }
    return nulls.column(index);
  }
}
