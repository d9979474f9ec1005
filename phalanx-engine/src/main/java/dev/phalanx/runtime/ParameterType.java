package dev.phalanx.runtime;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;

/** How the values of a parameter are written and checked. */
public interface ParameterType<T> {
  /** The value of a text; empty if it is not valid. */
  Optional<T> parse(String text);

  /** A text that {@link #parse} reads as the value. */
  default String format(T value) {
    return String.valueOf(value);
  }

  /** Like {@link #format}, but as a person would write it. */
  default String display(T value) {
    return format(value);
  }

  /** What valid values look like, for error messages. */
  String expectation();

  /** The number in the TYPE column of V$PARAMETER. */
  int code();

  /** A whole number in a range. */
  record Count(int min, int max) implements ParameterType<Integer> {
    @Override
    public Optional<Integer> parse(String text) {
      return Optional.of(text)
          .filter(digits -> digits.matches("\\d{1,9}"))
          .map(Integer::valueOf)
          .filter(value -> value >= min && value <= max);
    }

    @Override
    public String expectation() {
      return "a whole number from " + min + " to " + max;
    }

    @Override
    public int code() {
      return 3;
    }
  }

  /** A number of bytes, with an optional K, M, G or T. */
  record Size(long min) implements ParameterType<Long> {
    private static final String UNITS = "KMGT";

    @Override
    public Optional<Long> parse(String text) {
      if (!text.matches("(?i)\\d{1,18}[KMGT]?")) {
        return Optional.empty();
      }
      int unit = UNITS.indexOf(Character.toUpperCase(text.charAt(text.length() - 1))) + 1;
      BigInteger bytes =
          new BigInteger(unit == 0 ? text : text.substring(0, text.length() - 1))
              .shiftLeft(10 * unit);
      return Optional.of(bytes)
          .filter(value -> value.bitLength() < Long.SIZE)
          .map(BigInteger::longValue)
          .filter(value -> value >= min);
    }

    @Override
    public String display(Long bytes) {
      int unit = bytes == 0 ? 0 : Math.min(UNITS.length(), Long.numberOfTrailingZeros(bytes) / 10);
      return unit == 0 ? format(bytes) : format(bytes >> (10 * unit)) + UNITS.charAt(unit - 1);
    }

    @Override
    public String expectation() {
      return "a size of at least " + display(min) + ", such as 512M or 4G";
    }

    @Override
    public int code() {
      return 6;
    }
  }

  /** A duration in seconds; fractions are allowed. */
  record Seconds() implements ParameterType<BigDecimal> {
    @Override
    public Optional<BigDecimal> parse(String text) {
      return Optional.of(text)
          .filter(digits -> digits.matches("\\d{1,9}(\\.\\d{0,9})?|\\.\\d{1,9}"))
          .map(BigDecimal::new);
    }

    @Override
    public String format(BigDecimal seconds) {
      return seconds.toPlainString();
    }

    @Override
    public String expectation() {
      return "a number of seconds, such as 10 or 0.005";
    }

    @Override
    public int code() {
      return 2;
    }
  }

  /** The name of a rule set. */
  record Features() implements ParameterType<OptimizerFeatures> {
    @Override
    public Optional<OptimizerFeatures> parse(String text) {
      return OptimizerFeatures.named(text);
    }

    @Override
    public String format(OptimizerFeatures features) {
      return features.version();
    }

    @Override
    public String expectation() {
      return "native, 12.1 or 11.2";
    }

    @Override
    public int code() {
      return 2;
    }
  }

  /** Text that is not blank, of at most 255 characters. */
  record Words() implements ParameterType<String> {
    private static final int MAX_LENGTH = 255;

    @Override
    public Optional<String> parse(String text) {
      return Optional.of(text).filter(words -> !words.isBlank() && words.length() <= MAX_LENGTH);
    }

    @Override
    public String expectation() {
      return "text of at most " + MAX_LENGTH + " characters";
    }

    @Override
    public int code() {
      return 2;
    }
  }
}
