package dev.phalanx.planner.physical.partition;

import dev.phalanx.plan.AccessPath;
import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.plan.Expression;
import dev.phalanx.plan.JoinType;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.plan.partition.Pruner;
import dev.phalanx.planner.physical.assembly.Assembler;
import dev.phalanx.planner.physical.assembly.PlanNodes;
import dev.phalanx.storage.PartitionedRows;
import dev.phalanx.storage.partition.Division;
import dev.phalanx.storage.partition.Level;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ObjIntConsumer;

/**
 * Has each join note the partitions that its build rows can match, for the scans on its probe side
 * of tables that are partitioned by the join's key. Like a join filter, that goes only where
 * dropping a row early changes no other.
 */
public record PartitionFilters(Assembler assembler) {
  /** With this many keys for each, no hash partition is likely to be spared. */
  private static final int KEYS_PER_HASH_PARTITION = 4;

  public PlanNode place(PlanNode node) {
    if (node instanceof PlanNode.PartitionWise) {
      return node;
    }
    PlanNode placed = PlanNodes.mapInputs(node, this::place);
    if (!(placed instanceof PlanNode.Join join) || !join.type().dropsUnmatchedProbeRows()) {
      return placed;
    }
    IdentityHashMap<PlanNode.Scan, Map<Integer, Integer>> reached = new IdentityHashMap<>();
    // The partitions of an adaptive join are noted for its loops. Its hash join has a join filter.
    PlanNode.Join planned = join.alternative().orElse(join);
    PlanNode.Scan inner = planned.innerScan().orElse(null);
    if (inner != null
        && inner.path() instanceof AccessPath.Search search
        && Pruner.of(inner).isPresent()) {
      for (int key = 0; key < search.prefix().size(); key++) {
        if (search.prefix().get(key).getFirst() instanceof Expression.Input outer) {
          reached
              .computeIfAbsent(inner, _ -> new HashMap<>())
              .put(search.index().columns().get(key), outer.column());
        }
      }
    }
    for (PlanNode.JoinKey key : equalities(planned)) {
      trace(
          planned.probe(),
          key.probeColumn(),
          (scan, column) ->
              reached.computeIfAbsent(scan, _ -> new HashMap<>()).put(column, key.buildColumn()));
    }
    PlanNode build = join.build();
    for (PlanNode.Scan scan :
        reached.keySet().stream()
            .sorted(Comparator.comparingInt(each -> each.header().id()))
            .toList()) {
      build = noting(build, scan, Objects.requireNonNull(reached.get(scan)));
    }
    return PlanNodes.withInputs(join, join.header(), build, join.probe(), join.joinFilters());
  }

  /** The map gives the build column that each of some columns of the scan's table must equal. */
  private PlanNode noting(PlanNode build, PlanNode.Scan scan, Map<Integer, Integer> buildColumns) {
    if (build instanceof PlanNode.Replicate || build instanceof PlanNode.StatisticsCollector) {
      return PlanNodes.mapInputs(build, input -> noting(input, scan, buildColumns));
    }
    PartitionedRows table = Pruner.of(scan).orElseThrow().table();
    PlanNode noted = build;
    for (Level level : table.partitioning().levels()) {
      Division division = table.partitioning().division(level);
      double mostKeys =
          division instanceof Division.Hashes(int count)
              ? KEYS_PER_HASH_PARTITION * count
              : (double) scan.source().estimatedRows();
      if (buildColumns.keySet().containsAll(table.keyColumns(level))
          && table.leaves().cardinality() > 1
          && build.header().estimate().rows() <= mostKeys) {
        noted =
            new PlanNode.PartitionFilter(
                assembler.headerAbove(noted),
                noted,
                division,
                table.keyColumns(level).stream().map(buildColumns::get).toList(),
                scan.header().id(),
                level);
      }
    }
    return noted;
  }

  /** A nested loop has its equalities in its residual condition. */
  private static List<PlanNode.JoinKey> equalities(PlanNode.Join join) {
    List<PlanNode.JoinKey> keys = new ArrayList<>(join.keys());
    int width = join.build().output().size();
    List<Expression> terms =
        join.residual()
            .map(condition ->
                condition instanceof Expression.Junction all && all.isAnd()
                    ? all.terms()
                    : List.of(condition))
            .orElse(List.of());
    for (Expression term : terms) {
      if (term instanceof Expression.Comparison comparison
          && comparison.operator() == ComparisonOperator.EQUAL
          && comparison.left().unconverted() instanceof Expression.Input(int left, _)
          && comparison.right().unconverted() instanceof Expression.Input(int right, _)
          && (left < width) != (right < width)) {
        keys.add(new PlanNode.JoinKey(Math.min(left, right), Math.max(left, right) - width, false));
      }
    }
    return keys;
  }

  /** Reports the columns of partitioned tables that an output column is a copy of. */
  private static void trace(PlanNode node, int column, ObjIntConsumer<PlanNode.Scan> found) {
    switch (node) {
      case PlanNode.Scan scan when Pruner.of(scan).isPresent() ->
          found.accept(scan, scan.columns().get(column));
      case PlanNode.Project project
          when project.expressions().get(column).unconverted() instanceof Expression.Input input ->
          trace(project.input(), input.column(), found);
      case PlanNode.Filter _,
          PlanNode.Send _,
          PlanNode.Receive _,
          PlanNode.UnionAll _,
          PlanNode.StatisticsCollector _,
          PlanNode.PartitionFilter _,
          PlanNode.PartitionWise _ ->
          node.inputs().forEach(input -> trace(input, column, found));
      case PlanNode.Sort sort when sort.limit() == Long.MAX_VALUE ->
          trace(sort.input(), column, found);
      case PlanNode.Join join
          when join.type() == JoinType.INNER || join.type() == JoinType.PROBE_SEMI -> {
        int position = join.columns().get(column);
        int width = join.build().output().size();
        trace(
            position < width ? join.build() : join.probe(),
            position < width ? position : position - width,
            found);
      }
      default -> {}
    }
  }
}
