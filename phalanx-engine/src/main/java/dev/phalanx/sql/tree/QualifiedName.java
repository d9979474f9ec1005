package dev.phalanx.sql.tree;

import dev.phalanx.data.Position;
import java.util.List;

/** Identifiers joined by dots, such as {@code sys.dual} or {@code t.c}. There is at least one. */
public record QualifiedName(List<String> parts, Position position) {
  /** The last part, which names the thing itself. */
  public String name() {
    return parts.getLast();
  }

  /** The parts before the last. */
  public List<String> qualifier() {
    return parts.subList(0, parts.size() - 1);
  }

  @Override
  public String toString() {
    return String.join(".", parts);
  }
}
