package dev.phalanx.planner.access;

import dev.phalanx.plan.AccessPath;
import dev.phalanx.planner.logical.Scalar;
import dev.phalanx.storage.index.Index;
import java.util.List;
import java.util.Optional;

/**
 * One way to reach the rows of a scan, as ordering sees it. It is lowered to an {@link AccessPath}.
 */
public sealed interface Access {
  /** The conjuncts by which it finds rows. */
  default List<Scalar> conjuncts() {
    return List.of();
  }

  /** Whether all the rows that it finds satisfy the conjunct. A LIKE only narrows a search. */
  default boolean settles(Scalar conjunct) {
    return !(conjunct instanceof Scalar.Call) && conjuncts().contains(conjunct);
  }

  /** See {@link AccessPath.Full}. */
  record Full() implements Access {}

  /** See {@link AccessPath.FastFull}. */
  record FastFull(Index index) implements Access {}

  /** See {@link AccessPath.ByAddress}. */
  record ByAddress(List<Scalar> addresses, List<Scalar> conjuncts) implements Access {}

  /**
   * A search of an index.
   *
   * @param rows those that it is expected to find; in nested loops, for each outer row
   * @param maxRows see {@link AccessPath.Search}
   */
  record Search(SearchKeys keys, double rows, long maxRows) implements Access {
    @Override
    public List<Scalar> conjuncts() {
      return keys.conjuncts();
    }
  }

  /** The index that it reads, if any. */
  default Optional<Index> usedIndex() {
    return switch (this) {
      case Full _, ByAddress _ -> Optional.empty();
      case FastFull(Index index) -> Optional.of(index);
      case Search search -> Optional.of(search.keys().index());
    };
  }

  /** A number that the rows found are proven not to exceed. */
  default long maximumRows() {
    return switch (this) {
      case ByAddress byAddress -> byAddress.addresses().size();
      case Search search when search.keys().isUnique() -> search.keys().rangeCount();
      case Full _, FastFull _, Search _ -> Long.MAX_VALUE;
    };
  }
}
