package dev.phalanx.planner.order;

import dev.phalanx.planner.order.steer.LeafOrder;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Joins a graph's leaves in a hinted order, and then adds the others one at a time. */
final class HintedSearch {
  private final JoinGraph graph;

  private HintedSearch(JoinGraph graph) {
    this.graph = graph;
  }

  /** Empty if a join that is not inner would come before the tables that its condition reads. */
  static Optional<JoinTree> follow(LeafOrder order, JoinGraph graph) {
    HintedSearch search = new HintedSearch(graph);
    Optional<JoinTree> tree = search.build(order.sequence());
    while (tree.isPresent() && Long.bitCount(tree.get().leaves()) < graph.leaves().size()) {
      tree = search.extend(tree.get());
    }
    return tree;
  }

  private Optional<JoinTree> build(LeafOrder.Part part) {
    return switch (part) {
      case LeafOrder.Leaf(int index) -> Optional.of(graph.leaves().get(index));
      case LeafOrder.Sequence(List<LeafOrder.Part> parts) -> {
        Optional<JoinTree> tree = build(parts.getFirst());
        for (LeafOrder.Part next : parts.subList(1, parts.size())) {
          tree =
              tree.flatMap(outer ->
                  build(next)
                      .filter(inner -> graph.mayJoin(outer, inner))
                      .map(inner -> graph.join(outer, inner, true)));
        }
        yield tree;
      }
    };
  }

  /** Adds the leaf that leaves the fewest rows, making a cross product only if it must. */
  private Optional<JoinTree> extend(JoinTree outer) {
    List<JoinTree> rest =
        graph.leaves().stream()
            .filter(leaf -> (leaf.leaves() & outer.leaves()) == 0 && graph.mayJoin(outer, leaf))
            .toList();
    List<JoinTree> connected = rest.stream().filter(leaf -> graph.connects(outer, leaf)).toList();
    return (connected.isEmpty() ? rest : connected)
        .stream()
            .map(leaf -> graph.join(outer, leaf, outer.isLeaf()))
            .min(Comparator.comparingDouble(tree -> tree.profile().rows()));
  }
}
