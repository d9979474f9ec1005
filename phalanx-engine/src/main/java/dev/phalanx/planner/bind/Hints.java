package dev.phalanx.planner.bind;

import dev.phalanx.planner.logical.BoundStatement.DegreeHint;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.runtime.Degree;
import dev.phalanx.sql.tree.Hint;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Gives hints their meaning. As in Oracle, one that is unknown, malformed or in conflict with
 * another of its block is dropped without an error.
 */
final class Hints {
  private static final String PARALLEL = "PARALLEL";
  private static final Set<String> NO_PARALLEL = Set.of("NO_PARALLEL", "NOPARALLEL");

  private DegreeHint degree = new DegreeHint.None();

  /** What the statement as a whole is asked to run at. */
  DegreeHint degree() {
    return degree;
  }

  /** Takes the statement's degree from a block. Enclosing blocks are noted last, and so prevail. */
  void noteDegree(List<Hint> hints) {
    agreed(hints, Hints::statementDegree).ifPresent(hint -> degree = hint);
  }

  /** The table or view with the hints that name its alias. Those inside a view prevail. */
  static Relation applyToTable(List<Hint> hints, String alias, Relation table) {
    return agreed(hints, hint -> tableDegree(hint, alias))
        .map(degree -> withDegree(table, degree))
        .orElse(table);
  }

  private static <T> Optional<T> agreed(List<Hint> hints, Function<Hint, Optional<T>> meaning) {
    List<T> meanings =
        hints.stream().flatMap(hint -> meaning.apply(hint).stream()).distinct().toList();
    return meanings.size() == 1 ? Optional.of(meanings.getFirst()) : Optional.empty();
  }

  private static Optional<DegreeHint> statementDegree(Hint hint) {
    List<String> arguments = hint.arguments();
    if (NO_PARALLEL.contains(hint.name()) && arguments.isEmpty()) {
      return Optional.of(new DegreeHint.Stated(Degree.SERIAL));
    }
    if (!hint.name().equals(PARALLEL) || arguments.size() > 1) {
      return Optional.empty();
    }
    return switch (arguments.isEmpty() ? "AUTO" : arguments.getFirst()) {
      case "AUTO" -> Optional.of(new DegreeHint.Computed());
      case "MANUAL" -> Optional.of(new DegreeHint.Manual());
      default -> parseDegree(arguments.getFirst()).map(DegreeHint.Stated::new);
    };
  }

  /** PARALLEL may have a third argument, the number of instances, which is of no account. */
  private static Optional<Degree> tableDegree(Hint hint, String alias) {
    List<String> arguments = hint.arguments();
    if (arguments.isEmpty() || !arguments.getFirst().equals(alias)) {
      return Optional.empty();
    }
    if (NO_PARALLEL.contains(hint.name()) && arguments.size() == 1) {
      return Optional.of(Degree.SERIAL);
    }
    if (!hint.name().equals(PARALLEL) || arguments.size() > 3) {
      return Optional.empty();
    }
    return arguments.size() == 1 ? Optional.of(Degree.DEFAULT) : parseDegree(arguments.get(1));
  }

  private static Optional<Degree> parseDegree(String argument) {
    if (argument.equals("DEFAULT")) {
      return Optional.of(Degree.DEFAULT);
    }
    return argument.matches("[0-9]{1,9}")
        ? Optional.of(new Degree.Exactly(Math.max(1, Integer.parseInt(argument))))
        : Optional.empty();
  }

  private static Relation withDegree(Relation relation, Degree degree) {
    if (relation instanceof Relation.Scan scan && scan.hintedDegree().isEmpty()) {
      return new Relation.Scan(
          scan.source(), scan.alias(), scan.output(), scan.columns(), Optional.of(degree));
    }
    return Relations.mapInputs(relation, input -> withDegree(input, degree));
  }
}
