package dev.phalanx.operator.join.table;

import dev.phalanx.data.Span;
import dev.phalanx.memory.RowStore;
import java.util.Arrays;
import java.util.List;

/**
 * One worker's rows for one table.
 *
 * @param keySpans bounds on each key's values; empty for those that are not ordered longs
 */
public record BuildRows(RowStore store, List<Span> keySpans) {
  /** The bounds that hold for all workers' rows. */
  public static List<Span> keySpans(List<BuildRows> shares) {
    Span[] spans = shares.getFirst().keySpans.toArray(new Span[0]);
    for (BuildRows share : shares) {
      Arrays.setAll(spans, key -> spans[key].union(share.keySpans.get(key)));
    }
    return List.of(spans);
  }

  /** Some of these rows. */
  public BuildRows part(RowStore subset) {
    return new BuildRows(subset, keySpans);
  }
}
