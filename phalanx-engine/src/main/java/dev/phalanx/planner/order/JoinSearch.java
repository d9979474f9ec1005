package dev.phalanx.planner.order;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds a cheap tree of all of a graph's leaves. While there are too many trees to try every way of
 * combining them, the two with the smallest join are joined. Dynamic programming over connected
 * sets does the rest, and a cross product is made only when no two trees are connected.
 */
final class JoinSearch {
  /** The work of dynamic programming grows threefold with each tree. */
  private static final int MOST_TREES_SEARCHED = 9;

  private final JoinGraph graph;
  private final List<JoinTree> trees;

  private JoinSearch(JoinGraph graph) {
    this.graph = graph;
    trees = new ArrayList<>(graph.leaves());
  }

  static JoinTree cheapest(JoinGraph graph) {
    JoinSearch search = new JoinSearch(graph);
    while (search.trees.size() > 1) {
      boolean joined =
          search.trees.size() > MOST_TREES_SEARCHED
              ? search.joinGreedily()
              : search.joinExhaustively();
      if (!joined) {
        search.crossSmallest();
      }
    }
    return search.trees.getFirst();
  }

  /** Joins the largest connected set of trees in the cheapest way, if any two are connected. */
  private boolean joinExhaustively() {
    @Nullable JoinTree[] best = new JoinTree[1 << trees.size()];
    for (int index = 0; index < trees.size(); index++) {
      best[1 << index] = trees.get(index);
    }
    int largest = 1;
    for (int set = 3; set < best.length; set++) {
      int rest = set & ~Integer.lowestOneBit(set);
      for (int part = rest; part > 0; part = (part - 1) & rest) {
        JoinTree left = best[set & ~part];
        JoinTree right = best[part];
        if (left == null || right == null || !graph.connects(left, right)) {
          continue;
        }
        JoinTree cheapest = best[set];
        if (cheapest == null) {
          largest = Integer.bitCount(set) > Integer.bitCount(largest) ? set : largest;
        }
        JoinTree candidate = graph.join(left, right);
        if (cheapest == null || candidate.isBetterThan(cheapest)) {
          best[set] = candidate;
        }
      }
    }
    replaceParts(Objects.requireNonNull(best[largest]));
    return largest != 1;
  }

  private boolean joinGreedily() {
    int before = trees.size();
    List<JoinTree> candidates = new ArrayList<>();
    for (int index = 1; index < before; index++) {
      addJoins(trees.get(index), trees.subList(0, index), candidates);
    }
    while (trees.size() > MOST_TREES_SEARCHED && !candidates.isEmpty()) {
      JoinTree smallest = Collections.min(candidates, JoinSearch::compareRows);
      candidates.removeIf(candidate -> (candidate.leaves() & smallest.leaves()) != 0);
      replaceParts(smallest);
      addJoins(smallest, trees.subList(0, trees.size() - 1), candidates);
    }
    return trees.size() < before;
  }

  private void addJoins(JoinTree tree, List<JoinTree> others, List<JoinTree> candidates) {
    for (JoinTree other : others) {
      if (graph.connects(other, tree)) {
        candidates.add(graph.join(other, tree));
      }
    }
  }

  private void crossSmallest() {
    List<JoinTree> free = new ArrayList<>(trees);
    free.removeIf(graph::awaitsAttachment);
    free.sort(JoinSearch::compareRows);
    replaceParts(graph.join(free.get(0), free.get(1)));
  }

  private void replaceParts(JoinTree joined) {
    trees.removeIf(tree -> (tree.leaves() & joined.leaves()) != 0);
    trees.add(joined);
  }

  private static int compareRows(JoinTree first, JoinTree second) {
    return Double.compare(first.profile().rows(), second.profile().rows());
  }
}
