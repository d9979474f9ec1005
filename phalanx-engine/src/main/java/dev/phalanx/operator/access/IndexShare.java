package dev.phalanx.operator.access;

import dev.phalanx.storage.source.Granule;
import java.util.ArrayList;
import java.util.List;

/** One of so many parts of an index's runs, as a granule. */
record IndexShare(int number, int shares) implements Granule {
  static List<Granule> divide(int shares) {
    List<Granule> granules = new ArrayList<>(shares);
    for (int number = 0; number < shares; number++) {
      granules.add(new IndexShare(number, shares));
    }
    return granules;
  }
}
