package dev.phalanx.monitor.display;

import dev.phalanx.data.ErrorCode;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The optional parts of the display, named as in the format argument of DBMS_XPLAN. */
public enum Detail {
  ROWS,
  BYTES,
  COST,
  PARALLEL,
  PREDICATE,
  NOTE;

  private static final ErrorCode INVALID_FORMAT = new ErrorCode(20000);

  private static final Map<String, Set<Detail>> LEVELS =
      Map.of(
          "BASIC", EnumSet.noneOf(Detail.class),
          "SERIAL", EnumSet.complementOf(EnumSet.of(PARALLEL)),
          "TYPICAL", EnumSet.allOf(Detail.class),
          "ALL", EnumSet.allOf(Detail.class),
          "ADVANCED", EnumSet.allOf(Detail.class));

  /** Oracle shows these sections only for plans that have them, and ours have none. */
  private static final Set<String> ABSENT_SECTIONS =
      Set.of("ALIAS", "PARTITION", "PROJECTION", "REMOTE");

  /** Reads a format such as {@code BASIC +ROWS -NOTE}. Without a level it starts from TYPICAL. */
  public static Set<Detail> parse(String format) {
    List<String> words = List.of(format.toUpperCase(Locale.ROOT).split("[\\s,]+|(?=[+-])"));
    Set<Detail> details = EnumSet.allOf(Detail.class);
    words.stream()
        .map(LEVELS::get)
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresent(details::retainAll);
    for (String word : words) {
      String keyword = word.replaceFirst("^[+-]", "");
      if (word.isEmpty() || LEVELS.containsKey(word) || ABSENT_SECTIONS.contains(keyword)) {
        continue;
      }
      if (word.startsWith("-")) {
        details.remove(named(keyword));
      } else {
        details.add(named(keyword));
      }
    }
    return details;
  }

  private static Detail named(String keyword) {
    return Stream.of(values())
        .filter(detail -> detail.name().equals(keyword))
        .findFirst()
        .orElseThrow(() ->
            INVALID_FORMAT.error(
                "'%s' is not valid in a plan format; give BASIC, TYPICAL, SERIAL or ALL, and + or - before any of %s"
                    .formatted(keyword, List.of(values()))));
  }
}
