package dev.phalanx.differential;

import java.util.ArrayList;
import java.util.List;

/**
 * What a part of a query may use.
 *
 * @param aliases of relations with the columns A, B and T, the nearest last
 * @param depth how many more levels of queries may follow
 */
record Scope(List<String> aliases, int depth) {
  Scope seeing(String alias) {
    List<String> more = new ArrayList<>(aliases);
    more.add(alias);
    return new Scope(more, depth);
  }

  Scope deeper() {
    return new Scope(aliases, depth - 1);
  }

  Scope flat() {
    return new Scope(aliases, 0);
  }

  Scope uncorrelated() {
    return new Scope(List.of(), depth);
  }
}
