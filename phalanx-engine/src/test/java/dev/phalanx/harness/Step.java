package dev.phalanx.harness;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A statement, the line on which it starts, and the arguments of the directives under it. */
record Step(int line, String sql, Map<Directive, List<String>> directives) {
  boolean has(Directive directive) {
    return directives.containsKey(directive);
  }

  List<String> all(Directive directive) {
    return directives.getOrDefault(directive, List.of());
  }

  Optional<String> first(Directive directive) {
    return all(directive).stream().findFirst();
  }
}
