package dev.phalanx.operator.join.table;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import dev.phalanx.data.Span;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.key.KeyColumns;
import dev.phalanx.operator.key.KeySignature;
import dev.phalanx.operator.key.Router;
import dev.phalanx.plan.JoinMethod;
import dev.phalanx.plan.PlanNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The keys of one side of a join, on one worker. */
public final class JoinKeys {
  private final List<PlanNode.JoinKey> keys;
  private final List<Representation> layout;
  private final KeyColumns columns;
  private final KeySignature signature;
  private final boolean hashed;

  private JoinKeys(PlanNode.Join node, List<Integer> positions, PlanNode side, int maxRows) {
    keys = keysOf(node);
    hashed = !(node.method() instanceof JoinMethod.Merge);
    layout = commonLayout(node);
    columns = new KeyColumns(positions, Runner.layout(side));
    signature = new KeySignature(layout, maxRows);
  }

  public static JoinKeys ofBuild(PlanNode.Join node, int maxRows) {
    return new JoinKeys(
        node,
        keysOf(node).stream().map(PlanNode.JoinKey::buildColumn).toList(),
        node.build(),
        maxRows);
  }

  public static JoinKeys ofProbe(PlanNode.Join node, int maxRows) {
    return new JoinKeys(
        node,
        keysOf(node).stream().map(PlanNode.JoinKey::probeColumn).toList(),
        node.probe(),
        maxRows);
  }

  public List<Representation> layout() {
    return layout;
  }

  public KeyColumns columns() {
    return columns;
  }

  /** Whether the join finds rows by a signature that is the key itself. */
  public boolean isPacked() {
    return hashed && signature.isExact();
  }

  /** Whether the join finds rows by a hash, so that their keys must still be compared. */
  public boolean needsComparison() {
    return hashed && !signature.isExact();
  }

  /** Equal keys get equal signatures on both sides. Those of unmatchable rows mean nothing. */
  public void sign(Batch batch, long[] signatures) {
    signature.compute(columns.of(batch), signatures);
  }

  /** See {@link KeySignature#extreme}. The keys are packed. */
  long extremeSignature(List<Span> spans, boolean greatest) {
    return signature.extreme(spans, greatest);
  }

  /** Divides rows by some bits of a hash, which equal keys of both sides agree on. */
  public Router byHashBits(int lowestBit, int bits) {
    long[] hashes = new long[Batch.MAX_ROWS];
    return (batch, parts) -> {
      sign(batch, hashes);
      KeySignature.scramble(hashes, batch.count());
      KeySignature.takeBits(hashes, batch.count(), lowestBit, bits, parts);
    };
  }

  /** Flags the rows that match nothing because of a NULL, and returns whether there are any. */
  public boolean findUnmatchable(Batch batch, boolean[] unmatchable) {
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

  public static Optional<JoinMethod.Band> band(PlanNode.Join node) {
    return node.method() instanceof JoinMethod.Merge merge ? merge.band() : Optional.empty();
  }

  /** Each bound of a band counts as a key: it too matches no NULL, and needs both sides' range. */
  private static List<PlanNode.JoinKey> keysOf(PlanNode.Join node) {
    return band(node)
        .map(band ->
            Stream.of(band.lower(), band.upper())
                .flatMap(Optional::stream)
                .map(bound -> new PlanNode.JoinKey(band.buildColumn(), bound.probeColumn(), false))
                .toList())
        .orElse(node.keys());
  }

  private static List<Representation> commonLayout(PlanNode.Join node) {
    List<Representation> layout = new ArrayList<>();
    for (PlanNode.JoinKey key : keysOf(node)) {
      Representation common =
          Representation.covering(
              node.build().output().get(key.buildColumn()).representation(),
              node.probe().output().get(key.probeColumn()).representation());
      layout.add(common.withNullable(common.nullable() && key.nullsMatch()));
    }
    return layout;
  }
}
