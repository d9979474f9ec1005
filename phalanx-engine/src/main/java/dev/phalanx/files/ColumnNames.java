package dev.phalanx.files;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The names that a file gives its columns, and how other names match them. */
public final class ColumnNames {
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_$#]*");
  private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");
  private static final int SEVERAL = -1;

  private final Map<String, Integer> exact = new HashMap<>();
  private final Map<String, Integer> byUpperCase = new HashMap<>();
  private final Map<String, Integer> byKey = new HashMap<>();

  public ColumnNames(List<String> names) {
    for (int position = 0; position < names.size(); position++) {
      String name = names.get(position);
      exact.putIfAbsent(name, position);
      byUpperCase.merge(upperCase(name), position, (_, _) -> SEVERAL);
      byKey.merge(key(name), position, (_, _) -> SEVERAL);
    }
  }

  /**
   * The names as SQL has them: in upper case if they need no quotes, COLUMN0 and so on if they are
   * empty, and with _1, _2 and so on if they repeat.
   */
  public static List<String> inSql(List<String> names) {
    Set<String> given = names.stream().map(ColumnNames::upperCase).collect(Collectors.toSet());
    Set<String> taken = new HashSet<>();
    Map<String, Integer> repeats = new HashMap<>();
    List<String> result = new ArrayList<>();
    for (String written : names) {
      String stem = written.isBlank() ? "COLUMN" + result.size() : composed(written);
      String name = stem;
      while ((!name.equals(composed(written)) && given.contains(upperCase(name)))
          || !taken.add(upperCase(name))) {
        name = stem + "_" + repeats.merge(upperCase(stem), 1, Integer::sum);
      }
      result.add(PLAIN.matcher(name).matches() ? upperCase(name) : name);
    }
    return List.copyOf(result);
  }

  /** What names have in common that differ only in letter case, blanks and punctuation. */
  public static String key(String name) {
    String words = PUNCTUATION.matcher(upperCase(name)).replaceAll(" ").strip();
    return words.isEmpty() ? name.strip() : words;
  }

  /** The position of the one name that is closest to this, if any matches. */
  public Optional<Integer> positionOf(String name) {
    return Optional.ofNullable(exact.get(name))
        .or(() -> Optional.ofNullable(byUpperCase.get(upperCase(name))))
        .or(() -> Optional.ofNullable(byKey.get(key(name))))
        .filter(position -> position != SEVERAL);
  }

  /** The positions of all these names, if each has one of its own. */
  public Optional<List<Integer>> positionsOf(List<String> names) {
    List<Integer> positions =
        names.stream().flatMap(name -> positionOf(name).stream()).distinct().toList();
    return Optional.of(positions).filter(_ -> positions.size() == names.size());
  }

  /** What would go wrong if these columns were filled by position, as far as the names show it. */
  public Optional<String> misplacementIn(List<String> columns) {
    for (int column = 0; column < columns.size(); column++) {
      int position = positionOf(columns.get(column)).orElse(column);
      if (position != column && position < columns.size()) {
        return Optional.of(
            "the file does not name all the columns, and by position its %s would go into %s"
                .formatted(columns.get(column), columns.get(position)));
      }
    }
    return Optional.empty();
  }

  private static String composed(String name) {
    return Normalizer.normalize(name.strip(), Normalizer.Form.NFC);
  }

  private static String upperCase(String name) {
    return composed(name).toUpperCase(Locale.ROOT);
  }
}
