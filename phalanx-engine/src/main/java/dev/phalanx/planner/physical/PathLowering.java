package dev.phalanx.planner.physical;

import dev.phalanx.plan.AccessPath;
import dev.phalanx.plan.Header;
import dev.phalanx.planner.access.Access;
import dev.phalanx.planner.access.AccessCosts;
import dev.phalanx.planner.access.SearchKeys;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.planner.physical.assembly.Assembler;
import dev.phalanx.planner.physical.assembly.Shape;
import dev.phalanx.planner.physical.partition.StartUpFilter;
import dev.phalanx.planner.represent.ScalarLowering;
import dev.phalanx.storage.index.Index;
import java.util.List;
import java.util.Optional;

/** Lowers the way in which a scan reaches its rows, and makes the scan's header to suit. */
record PathLowering(Assembler assembler, Relation.Scan scan, List<Integer> columns, Shape shape) {
  /** The scan's header and its path. */
  record Lowered(Header header, AccessPath path) {}

  /**
   * @param conjuncts those that the scan tests
   * @param fullSeconds those of a full scan
   * @param outer the rows for each of which it searches, if it is the inner side of nested loops
   */
  Lowered lower(Access access, List<Scalar> conjuncts, double fullSeconds, Optional<Shape> outer) {
    String found = PredicateText.of(access.conjuncts());
    String tested = PredicateText.of(conjuncts);
    ScalarLowering values =
        outer.map(Shape::lowering).orElseGet(() -> new ScalarLowering(List.of(), List.of()));
    return switch (access) {
      case Access.Full _ ->
          new Lowered(
              header(fullSeconds, PredicateText.of(StartUpFilter.of(scan, conjuncts)), tested),
              new AccessPath.Full());
      case Access.FastFull(Index index) ->
          new Lowered(
              header(AccessCosts.entries((double) scan.source().estimatedRows()), "", tested),
              new AccessPath.FastFull(index));
      case Access.ByAddress(List<Scalar> addresses, _) ->
          new Lowered(
              header(AccessCosts.fetch(addresses.size(), columns.size()), found, tested),
              new AccessPath.ByAddress(addresses.stream().map(values::lower).toList()));
      case Access.Search(SearchKeys keys, double rows, long maxRows) -> {
        double starts = outer.map(Shape::rows).orElse(1.0);
        double searching = starts * AccessCosts.search(keys, rows);
        if (SearchKeys.covers(keys.index(), columns)) {
          Header header = header(searching, found, tested);
          yield new Lowered(header, keys.lower(header, values, maxRows));
        }
        Shape entries =
            shape
                .withColumns(List.of(), List.of())
                .withRows(shape.profile().withRows(rows), shape.maximumRows());
        Header ofIndex = assembler.header(entries, searching, List.of(), found, "");
        Header header =
            header(searching + AccessCosts.fetch(starts * rows, columns.size()), "", tested);
        yield new Lowered(header, keys.lower(ofIndex, values, maxRows));
      }
    };
  }

  private Header header(double seconds, String access, String filter) {
    return assembler.header(shape, seconds, List.of(), access, filter);
  }
}
