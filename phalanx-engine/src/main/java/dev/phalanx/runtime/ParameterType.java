package dev.phalanx.runtime;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;

/** How the values of a parameter are written and checked. */
public interface ParameterType<T> {
  /** The value of a text; empty if it is not valid. */
  Optional<T> parse(String text);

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
    @Override
    public Optional<Long> parse(String text) {
      if (!text.matches("(?i)\\d{1,18}[KMGT]?")) {
        return Optional.empty();
      }
      int unit = "KMGT".indexOf(Character.toUpperCase(text.charAt(text.length() - 1))) + 1;
      BigInteger bytes =
          new BigInteger(unit == 0 ? text : text.substring(0, text.length() - 1))
              .shiftLeft(10 * unit);
      return Optional.of(bytes)
          .filter(value -> value.bitLength() < Long.SIZE)
          .map(BigInteger::longValue)
          .filter(value -> value >= min);
    }

    @Override
    public String expectation() {
      return "a size of at least " + min + " bytes, such as 512M or 4G";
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
    public String expectation() {
      return "a number of seconds, such as 10 or 0.005";
    }

    @Override
    public int code() {
      return 2;
    }
  }

  /** Any text that is not blank. */
  record Words() implements ParameterType<String> {
    @Override
    public Optional<String> parse(String text) {
      return Optional.of(text).filter(words -> !words.isBlank());
    }

    @Override
    public String expectation() {
      return "text";
    }

    @Override
    public int code() {
      return 2;
    }
  }
}
