package dev.phalanx.operator.access;

import dev.phalanx.codegen.Projection;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.partition.Pruning;
import dev.phalanx.plan.AccessPath;
import dev.phalanx.plan.PlanExpression;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.index.Index;
import dev.phalanx.storage.source.ColumnBound;
import dev.phalanx.storage.source.Granule;
import dev.phalanx.storage.source.GranuleReader;
import dev.phalanx.storage.source.TableSource;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The granules and the reader of a scan, by its {@link AccessPath}. */
public final class PathReading {
  private PathReading() {}

  /** See {@link TableSource#granules}. */
  public static List<Granule> granules(
      PlanNode.Scan scan, Runner runner, List<ColumnBound> bounds) {
    int servers = runner.servers();
    return switch (scan.path()) {
      case AccessPath.Full _ -> Pruning.granules(scan, runner, bounds);
      case AccessPath.FastFull(Index index) ->
          Pruning.narrowed(index, scan, runner).granules(servers);
      case AccessPath.ByAddress _ -> List.of(new IndexShare(0, 1));
      case AccessPath.Search search ->
          IndexShare.divide(Math.min(servers, search.index().runCount()));
    };
  }

  public static GranuleReader open(PlanNode.Scan scan, Runner runner) {
    Function<PlanExpression, @Nullable Object> values = Projection.valuesIn(runner.context());
    return switch (scan.path()) {
      case AccessPath.Full _ -> scan.source().open(runner.context());
      case AccessPath.FastFull(Index index) -> new IndexEntries(scan.source(), index, List.of());
      case AccessPath.ByAddress(List<PlanExpression> addresses) ->
          new FetchedRows(
              (Table) scan.source(),
              new AddressedRows((Table) scan.source(), AccessPath.valuesOf(addresses, values)));
      case AccessPath.Search search -> {
        IndexEntries entries =
            new IndexEntries(
                scan.source(),
                Pruning.narrowed(search.index(), scan, runner),
                search.ranges(values));
        yield search.fetchesFor(scan)
            ? new FetchedRows((Table) scan.source(), entries.asIds(runner.lineOf(search.header())))
            : entries;
      }
    };
  }
}
