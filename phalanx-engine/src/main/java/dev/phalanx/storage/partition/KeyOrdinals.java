package dev.phalanx.storage.partition;

import dev.phalanx.data.Column;
import dev.phalanx.data.DecimalColumn;
import dev.phalanx.data.Dictionary;
import dev.phalanx.data.Representation;
import dev.phalanx.data.TextColumn;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Stands in for the values of one key column with longs, so that rows are placed without boxing.
 * Values with one ordinal have one place. For one thread.
 */
final class KeyOrdinals {
  /** Of a value that has no ordinal, such as a fraction that is held wide. */
  static final long NONE = Long.MIN_VALUE;

  private final Representation representation;

  /** The texts that the division names. Others get the odd ordinals between theirs. */
  private final Optional<Dictionary> landmarks;

  private long[] ordinals = {};

  KeyOrdinals(Division division, Representation representation) {
    this.representation = representation;
    landmarks =
        Optional.of(division)
            .filter(_ -> representation instanceof Representation.Bytes)
            .map(KeyOrdinals::textsOf)
            .filter(texts -> texts.size() <= Dictionary.MAX_SIZE)
            .map(Dictionary::of);
  }

  /** If ordinals are the values themselves, times a power of ten: that power. */
  OptionalInt scale() {
    return switch (representation) {
      case Representation.Fixed fixed -> OptionalInt.of(fixed.scale());
      case Representation.Wide _ -> OptionalInt.of(0);
      default -> OptionalInt.empty();
    };
  }

  /** Valid until the next call. Those of NULLs mean nothing. */
  long[] of(Column column, int count) {
    if (representation instanceof Representation.Fixed
        || representation instanceof Representation.Coded) {
      return column.lane(0);
    }
    if (ordinals.length < count) {
      ordinals = new long[count];
    }
    switch (column) {
      case DecimalColumn numbers -> ofNumbers(numbers, count);
      case TextColumn texts when landmarks.isPresent() -> ofTexts(texts, count, landmarks.get());
      default -> Arrays.fill(ordinals, NONE);
    }
    return ordinals;
  }

  private void ofNumbers(DecimalColumn numbers, int count) {
    long[] lows = numbers.lane(DecimalColumn.LOW);
    long[] highs = numbers.lane(DecimalColumn.HIGH);
    long[] exponents = numbers.lane(DecimalColumn.EXPONENT);
    for (int row = 0; row < count; row++) {
      long value = lows[row];
      long exponent = exponents[row];
      for (; exponent > 0 && isWithin(value, Representation.Fixed.LIMIT / 10); exponent--) {
        value *= 10;
      }
      ordinals[row] =
          exponent == 0
                  && highs[row] == lows[row] >> 63
                  && isWithin(value, Representation.Fixed.LIMIT)
              ? value
              : NONE;
    }
  }

  private void ofTexts(TextColumn texts, int count, Dictionary named) {
    long[] slices = texts.slices();
    for (int row = 0; row < count; row++) {
      long code =
          named.find(texts.bytes(), TextColumn.start(slices[row]), TextColumn.length(slices[row]));
      ordinals[row] = code >= 0 ? 2 * code : -2 * code - 3;
    }
  }

  private static boolean isWithin(long value, long limit) {
    return -limit <= value && value <= limit;
  }

  private static Set<String> textsOf(Division division) {
    Stream<Object> values =
        switch (division) {
          case Division.Ranges ranges -> ranges.bounds().stream().map(List::getFirst);
          case Division.Lists lists -> lists.places().keySet().stream();
          case Division.Hashes _ -> Stream.empty();
        };
    return values
        .filter(String.class::isInstance)
        .map(String.class::cast)
        .collect(Collectors.toSet());
  }
}
