package dev.phalanx.planner.hint;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where in the statement's text a scan or a grouping comes from. Rewrites dissolve views and move
 * subqueries but carry this along, which is how hints still find what they name.
 *
 * @param path the blocks and FROM items that hold it, innermost first; empty if a rewrite made it
 */
public record Origin(List<Alias> path) {
  public static final Origin NONE = new Origin(List.of());

  public Origin within(Origin outer) {
    List<Alias> longer = new ArrayList<>(path);
    longer.addAll(outer.path);
    return new Origin(longer);
  }

  public boolean isWithin(Alias alias) {
    return path.contains(alias);
  }

  public Optional<Alias> innermost() {
    return path.isEmpty() ? Optional.empty() : Optional.of(path.getFirst());
  }
}
