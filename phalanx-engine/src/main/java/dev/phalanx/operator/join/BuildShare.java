package dev.phalanx.operator.join;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import dev.phalanx.data.Span;
import dev.phalanx.memory.RowStore;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.join.table.BuildRows;
import dev.phalanx.operator.join.table.JoinKeys;
import dev.phalanx.operator.key.Ordinals;
import dev.phalanx.plan.PlanNode;
import java.util.Arrays;
import java.util.List;

/** The build rows that one worker receives. Those that can match nothing are kept apart. */
final class BuildShare {
  private final JoinKeys keys;
  private final boolean keepsUnmatchable;
  private final RowStore rows;
  private final RowStore unmatchableRows;
  private final Batch chosen;
  private final boolean[] unmatchable;
  private final int[] positions;
  private final Span[] keySpans;
  private boolean sawNull;

  BuildShare(PlanNode.Join node, JoinKeys keys, Runner runner) {
    int maxRows = runner.batchSize();
    List<Representation> layout = Runner.layout(node.build());
    this.keys = keys;
    keepsUnmatchable = node.type().keepsUnmatchedBuildRows();
    rows = new RowStore(layout, runner.memory());
    unmatchableRows = new RowStore(layout, runner.memory());
    chosen = Batch.create(layout, 0);
    unmatchable = new boolean[maxRows];
    positions = new int[maxRows];
    keySpans = new Span[keys.layout().size()];
    Arrays.fill(keySpans, Span.EMPTY);
  }

  void add(Batch batch) {
    if (!keys.findUnmatchable(batch, unmatchable)) {
      addMatchable(batch);
      return;
    }
    sawNull = true;
    addMatchable(choose(batch, false));
    if (keepsUnmatchable) {
      unmatchableRows.append(choose(batch, true));
    }
  }

  BuildRows rows() {
    return new BuildRows(rows, List.of(keySpans));
  }

  /** Empty unless the join emits build rows that have no match. */
  RowStore unmatchableRows() {
    return unmatchableRows;
  }

  boolean sawNull() {
    return sawNull;
  }

  private Batch choose(Batch batch, boolean flag) {
    chosen.ensureCapacity(batch.count());
    chosen.select(batch, positions, Flags.positionsOf(unmatchable, batch.count(), flag, positions));
    return chosen;
  }

  private void addMatchable(Batch batch) {
    rows.append(batch);
    Batch columns = keys.columns().of(batch);
    for (int key = 0; key < keySpans.length; key++) {
      if (Ordinals.gridOf(keys.layout().get(key)).isPresent()) {
        keySpans[key] = keySpans[key].including(columns.column(key).lane(0), batch.count());
      }
    }
  }
}
