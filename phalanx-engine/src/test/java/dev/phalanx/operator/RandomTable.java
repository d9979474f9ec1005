package dev.phalanx.operator;

import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table of two keys and a value, drawn so that keys of every representation meet. */
record RandomTable(String name, KeyKind first, KeyKind second, List<Row> rows) {
  /** Above all other keys; the popular one in a skewed table. */
  private static final int LAST_KEY = 499;

  /** A key is the number of a value of its kind, so equal and ordered as that number is. */
  record Row(@Nullable Integer first, @Nullable Integer second, int value) {}

  /** Kinds of key, each a strictly growing function from small numbers to SQL values. */
  enum KeyKind {
    DENSE("number"),
    SPARSE("number"),
    FRACTION("number"),
    OTHER_SCALE("number"),
    WIDE("number"),
    DAY("date"),
    DOUBLE("binary_double"),
    TEXT("varchar2(40)");

    private final String type;

    KeyKind(String type) {
      this.type = type;
    }

    String literal(@Nullable Integer key) {
      if (key == null) {
        return "null";
      }
      return switch (this) {
        case DENSE -> "" + key;
        case SPARSE -> "" + (key * 1_000_000_007L - 5);
        case FRACTION -> key + " / 8";
        case OTHER_SCALE -> key % 5 == 4 ? key + ".0001" : "" + key;
        case WIDE -> key + " * 1e25 + 0.5";
        case DAY -> "date '1969-12-01' + " + key;
        case DOUBLE -> key == LAST_KEY ? "to_binary_double('NaN')" : key + "d / 3";
        case TEXT -> "'a common prefix %05d'".formatted(key);
      };
    }

    /** The column as a key. Concatenation keeps text from being a dictionary code. */
    String expression(String column, boolean computed) {
      return this == TEXT && computed ? column + " || ''" : column;
    }
  }

  static RandomTable draw(String name, KeyKind first, KeyKind second, SplittableRandom random) {
    int size = List.of(0, 1, 7, 60, 250).get(random.nextInt(5));
    int domain = List.of(2, 12, 400).get(random.nextInt(3));
    double nulls = List.of(0.0, 0.0, 0.15).get(random.nextInt(3));
    double skew = List.of(0.0, 0.05, 0.6).get(random.nextInt(3));
    Supplier<@Nullable Integer> key =
        () ->
            random.nextDouble() < nulls
                ? null
                : Integer.valueOf(random.nextDouble() < skew ? LAST_KEY : random.nextInt(domain));
    List<Row> rows =
        IntStream.range(0, size).mapToObj(value -> new Row(key.get(), key.get(), value)).toList();
    return new RandomTable(name, first, second, rows);
  }

  /** Half of the zeros that are doubles are negative. */
  private static String stored(KeyKind kind, @Nullable Integer key, Row row) {
    return (kind == KeyKind.DOUBLE && Objects.equals(key, 0) && row.value() % 2 == 0 ? "-" : "")
        + kind.literal(key);
  }

  List<String> statements() {
    String create =
        "create table %s (a %s, b %s, v integer)".formatted(name, first.type, second.type);
    String values =
        rows.stream()
            .map(row ->
                "(%s, %s, %d)"
                    .formatted(
                        stored(first, row.first(), row),
                        stored(second, row.second(), row),
                        row.value()))
            .collect(Collectors.joining(", "));
    return rows.isEmpty()
        ? List.of(create)
        : List.of(create, "insert into " + name + " values " + values);
  }
}
