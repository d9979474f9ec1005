package dev.phalanx.planner.physical.assembly;

import dev.phalanx.plan.Header;
import dev.phalanx.plan.PlanNode;
import java.util.List;
import java.util.function.UnaryOperator;

/** Rebuilding plan nodes. */
public final class PlanNodes {
  private PlanNodes() {}

  /** The node with the function applied to each of its inputs, in the order in which they run. */
  public static PlanNode mapInputs(PlanNode node, UnaryOperator<PlanNode> function) {
    Header header = node.header();
    return switch (node) {
      case PlanNode.Scan _, PlanNode.StoredScan _, PlanNode.PreviousLevel _ -> node;
      case PlanNode.Recursion recursion ->
          recursion.over(function.apply(recursion.anchor()), function.apply(recursion.step()));
      case PlanNode.Unary unary -> withInput(unary, header, function.apply(unary.input()));
      case PlanNode.Join join ->
          withInputs(
              join,
              header,
              function.apply(join.build()),
              function.apply(join.probe()),
              join.joinFilters());
      case PlanNode.UnionAll union ->
          new PlanNode.UnionAll(header, union.branches().stream().map(function).toList());
      case PlanNode.Store store ->
          new PlanNode.Store(
              header, function.apply(store.definition()), function.apply(store.body()));
    };
  }

  public static PlanNode withInputs(
      PlanNode.Join join,
      Header header,
      PlanNode build,
      PlanNode probe,
      List<PlanNode.FilterCreate> filters) {
    PlanNode.Join rebuilt =
        new PlanNode.Join(
            header,
            join.type(),
            join.method(),
            build,
            probe,
            join.keys(),
            join.residual(),
            join.columns(),
            filters);
    return join.alternative()
        .map(loops ->
            rebuilt.orElse(
                (PlanNode.Join) withInputs(loops, loops.header(), build, loops.probe(), List.of())))
        .orElse(rebuilt);
  }

  public static PlanNode withInput(PlanNode.Unary node, Header header, PlanNode input) {
    return switch (node) {
      case PlanNode.Filter filter -> new PlanNode.Filter(header, input, filter.condition());
      case PlanNode.Project project -> new PlanNode.Project(header, input, project.expressions());
      case PlanNode.Expand expand -> new PlanNode.Expand(header, input, expand.projections());
      case PlanNode.Aggregate group ->
          new PlanNode.Aggregate(header, input, group.stage(), group.keys(), group.calls());
      case PlanNode.Sort sort -> new PlanNode.Sort(header, input, sort.keys(), sort.limit());
      case PlanNode.Limit limit -> new PlanNode.Limit(header, input, limit.offset(), limit.count());
      case PlanNode.NumberRows numbering ->
          new PlanNode.NumberRows(header, input, numbering.partition());
      case PlanNode.Window window ->
          new PlanNode.Window(
              header,
              input,
              window.keys(),
              window.calls(),
              window.isSorted(),
              window.spansServers());
      case PlanNode.RankFilter filter ->
          new PlanNode.RankFilter(
              header, input, filter.partition(), filter.order(), filter.limit(), filter.isDense());
      case PlanNode.NumberPassing passing ->
          new PlanNode.NumberPassing(header, input, passing.condition());
      case PlanNode.Traverse traverse ->
          new PlanNode.Traverse(
              header, input, traverse.number(), traverse.parent(), traverse.mark());
      case PlanNode.Write write -> new PlanNode.Write(header, input, write.kind(), write.table());
      case PlanNode.Send send ->
          new PlanNode.Send(header, input, send.queue(), send.routing(), send.producers());
      case PlanNode.Replicate _ -> new PlanNode.Replicate(header, input);
      case PlanNode.PartitionWise wise ->
          new PlanNode.PartitionWise(header, input, wise.places(), wise.scans());
      case PlanNode.PartitionFilter filter ->
          new PlanNode.PartitionFilter(
              header,
              input,
              filter.division(),
              filter.columns(),
              filter.scan(),
              filter.level(),
              filter.reach());
      case PlanNode.Buffer buffer -> new PlanNode.Buffer(header, input, buffer.ofJoin());
      case PlanNode.StatisticsCollector collector ->
          new PlanNode.StatisticsCollector(
              header, input, collector.rowLimit(), collector.byteLimit());
      case PlanNode.Receive _ -> new PlanNode.Receive(header, (PlanNode.Send) input);
      case PlanNode.Coordinator _ -> new PlanNode.Coordinator(header, (PlanNode.Send) input);
    };
  }
}
