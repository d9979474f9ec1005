package dev.phalanx.operator.join;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.key.KeyColumns;
import dev.phalanx.operator.key.KeySignature;
import dev.phalanx.plan.PlanNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The keys of one side of a join, on one worker. */
final class JoinKeys {
  private final List<PlanNode.JoinKey> keys;
  private final List<Representation> layout;
  private final KeyColumns columns;
  private final KeySignature signature;

  private JoinKeys(PlanNode.Join node, List<Integer> positions, PlanNode side, int maxRows) {
    keys = node.keys();
    layout = commonLayout(node);
    columns = new KeyColumns(positions, Runner.layout(side));
    signature = new KeySignature(layout, maxRows);
  }

  static JoinKeys ofBuild(PlanNode.Join node, int maxRows) {
    return new JoinKeys(
        node,
        node.keys().stream().map(PlanNode.JoinKey::buildColumn).toList(),
        node.build(),
        maxRows);
  }

  static JoinKeys ofProbe(PlanNode.Join node, int maxRows) {
    return new JoinKeys(
        node,
        node.keys().stream().map(PlanNode.JoinKey::probeColumn).toList(),
        node.probe(),
        maxRows);
  }

  List<Representation> layout() {
    return layout;
  }

  KeyColumns columns() {
    return columns;
  }

  /** Whether equal signatures mean equal keys. */
  boolean isExact() {
    return signature.isExact();
  }

  /** Equal keys get equal signatures on both sides. Those of unmatchable rows mean nothing. */
  void sign(Batch batch, long[] signatures) {
    signature.compute(columns.of(batch), signatures);
  }

  /** Flags the rows that match nothing because of a NULL, and returns whether there are any. */
  boolean findUnmatchable(Batch batch, boolean[] unmatchable) {
    Batch view = columns.of(batch);
    Arrays.fill(unmatchable, 0, batch.count(), false);
    boolean any = false;
    for (int key = 0; key < keys.size(); key++) {
      if (view.column(key).nullable() && !keys.get(key).nullsMatch()) {
        boolean[] nulls = view.column(key).nulls();
        for (int row = 0; row < batch.count(); row++) {
          unmatchable[row] |= nulls[row];
          any |= nulls[row];
        }
      }
    }
    return any;
  }

  private static List<Representation> commonLayout(PlanNode.Join node) {
    List<Representation> layout = new ArrayList<>();
    for (PlanNode.JoinKey key : node.keys()) {
      Representation common =
          Representation.covering(
              node.build().output().get(key.buildColumn()).representation(),
              node.probe().output().get(key.probeColumn()).representation());
      layout.add(common.withNullable(common.nullable() && key.nullsMatch()));
    }
    return layout;
  }
}
