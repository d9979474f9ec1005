package dev.phalanx.planner.hint.read;

import dev.phalanx.planner.hint.IndexHint;
import dev.phalanx.runtime.Degree;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Reads the indexes that a hint lists after its table: {@code i}, or {@code (a t.b)} by columns.
 */
final class IndexHints {
  private static final Pattern COLUMN = Pattern.compile("[^(),\\s]+");

  private IndexHints() {}

  static <T> IndexHint<T> of(T wish, List<String> indexes) {
    List<String> names = new ArrayList<>();
    List<List<String>> columnLists = new ArrayList<>();
    for (String index : indexes) {
      if (index.startsWith("(")) {
        columnLists.add(
            COLUMN.matcher(index).results().map(column -> lastPart(column.group())).toList());
      } else {
        names.add(lastPart(index));
      }
    }
    return new IndexHint<>(wish, names, columnLists);
  }

  /** The indexes may be followed by a degree, and that by a number of instances. */
  static IndexHint<Degree> withDegree(List<String> arguments) {
    List<String> indexes =
        arguments.stream().takeWhile(each -> DegreeHints.parse(each).isEmpty()).toList();
    Degree degree =
        arguments.stream()
            .flatMap(each -> DegreeHints.parse(each).stream())
            .findFirst()
            .orElse(Degree.DEFAULT);
    return of(degree, indexes);
  }

  private static String lastPart(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }
}
