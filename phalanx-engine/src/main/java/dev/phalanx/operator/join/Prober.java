package dev.phalanx.operator.join;

import dev.phalanx.data.Batch;
import dev.phalanx.data.LongColumn;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.Sink;
import dev.phalanx.operator.join.table.JoinKeys;
import dev.phalanx.operator.join.table.JoinTable;
import dev.phalanx.operator.join.table.MatchedRows;
import dev.phalanx.plan.JoinType;
import dev.phalanx.plan.PlanNode;
import java.util.Arrays;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Probes one table on one worker, and then helps to emit the build rows that the type of the join
 * asks for.
 *
 * <p>For each probe batch, {@link Candidates} finds pairs by the method of the join and {@link
 * PairCheck} keeps those that really match. Every probe row's first candidate is taken first, since
 * that is often all there is, or all that is needed.
 *
 * <p>Probing waits for nobody. Workers meet at a barrier before they emit build rows, so that every
 * match has been marked.
 */
final class Prober implements Sink {
  private final Runner runner;
  private final JoinType type;

  /** Whether the key alone decides which rows match. */
  private final boolean keyDecides;

  private final Sink sink;
  private final SharedBuild build;
  private final JoinTable table;
  private final @Nullable EarlierMatches earlier;
  private final boolean buildHasNull;
  private final boolean buildHasKey;
  private final Candidates candidates;
  private final PairCheck check;
  private final JoinedColumns output;
  private final Pairs pairs;
  private final boolean[] matched;
  private final int[] positions;
  private final LongColumn marks;
  private boolean wanted = true;

  /** The table to probe and, if it holds one block of the build side, what other blocks matched. */
  record Round(SharedJoin join, SharedBuild build, @Nullable EarlierMatches earlier) {}

  Prober(Runner runner, PlanNode.Join node, Round round, int maxRows, Sink sink) {
    this.runner = runner;
    this.sink = sink;
    build = round.build();
    earlier = round.earlier();
    type = node.type();
    keyDecides = node.residual().isEmpty() && JoinKeys.band(node).isEmpty();
    table = build.table();
    buildHasNull = round.join().sawNull();
    buildHasKey = round.join().sawKey();
    JoinKeys keys = JoinKeys.ofProbe(node, maxRows);
    candidates = new Candidates(table, keys, maxRows);
    check = new PairCheck(node, keys, table.rows(), runner);
    output = new JoinedColumns(node, node.columns(), table.rows(), maxRows);
    pairs = new Pairs(maxRows);
    matched = new boolean[maxRows];
    positions = new int[maxRows];
    marks = new LongColumn(type == JoinType.NULL_AWARE_MARK, maxRows);
  }

  @Override
  public boolean push(Batch probe) {
    Arrays.fill(matched, 0, probe.count(), false);
    candidates.start(probe);
    candidates.takeFirst(pairs);
    handlePairs(probe, true);
    while (!table.isUnique() && wanted && candidates.takeMore(pairs)) {
      runner.worker().checkpoint();
      handlePairs(probe, false);
    }
    if (wanted && (earlier == null || earlier.combine(matched, probe.count()))) {
      emitProbeRows(probe);
    }
    return wanted;
  }

  private void handlePairs(Batch probe, boolean areFirst) {
    check.apply(probe, pairs);
    if (type == JoinType.BUILD_SEMI || type == JoinType.BUILD_ANTI) {
      if (areFirst && keyDecides && !table.isUnique()) {
        dismissKeysSeenBefore();
      }
    } else if (type != JoinType.INNER && type != JoinType.BUILD_OUTER) {
      noteMatchedProbeRows();
    }
    if (type.tracksBuildMatches()) {
      build.matched().mark(pairs.buildRows, pairs.count, positions);
    }
    if (type.emitsPairs() && pairs.count > 0) {
      wanted = sink.push(output.ofPairs(probe, pairs, areFirst && pairs.count == probe.count()));
    }
  }

  private void noteMatchedProbeRows() {
    for (int i = 0; i < pairs.count; i++) {
      matched[pairs.probeRows[i]] = true;
    }
    if (!type.emitsPairs() && !table.isUnique()) {
      for (int i = 0; i < pairs.count; i++) {
        candidates.dismiss(pairs.probeRows[i]);
      }
    }
  }

  /** Whoever marks a key's first row marks all its rows, so popular keys take linear time. */
  private void dismissKeysSeenBefore() {
    MatchedRows seen = build.matched();
    for (int i = 0; i < pairs.count; i++) {
      if (seen.isMarked(pairs.buildRows[i])) {
        candidates.dismiss(pairs.probeRows[i]);
      }
    }
  }

  private void emitProbeRows(Batch probe) {
    switch (type) {
      case INNER, BUILD_OUTER, BUILD_SEMI, BUILD_ANTI -> {}
      case PROBE_SEMI -> emitWhereMatched(probe, true);
      case PROBE_OUTER, FULL_OUTER, PROBE_ANTI -> emitWhereMatched(probe, false);
      case NULL_AWARE_ANTI -> {
        for (int row = 0; row < probe.count(); row++) {
          matched[row] |= isUnknown(row);
        }
        emitWhereMatched(probe, false);
      }
      case MARK, NULL_AWARE_MARK -> {
        for (int row = 0; row < probe.count(); row++) {
          marks.values()[row] = matched[row] ? 1 : 0;
          marks.nulls()[row] = marks.nullable() && !matched[row] && isUnknown(row);
        }
        wanted = sink.push(output.ofMarkedRows(probe, marks));
      }
    }
  }

  /** Whether IN is unknown, rather than false, for a row without a match. */
  private boolean isUnknown(int probeRow) {
    return buildHasNull || (buildHasKey && candidates.isUnmatchable(probeRow));
  }

  private void emitWhereMatched(Batch probe, boolean flag) {
    int count = Flags.positionsOf(matched, probe.count(), flag, positions);
    wanted = count == 0 || sink.push(output.ofProbeRows(probe, positions, count));
  }

  /** Call on all workers, after their last probe row. */
  void emitBuildRows() {
    runner.worker().barrier(() -> {});
    while (wanted) {
      OptionalInt count = build.matched().claim(type == JoinType.BUILD_SEMI, positions);
      if (count.isEmpty()) {
        break;
      }
      wanted = runner.emit(output.ofTableRows(positions, count.getAsInt()), sink);
    }
  }
}
