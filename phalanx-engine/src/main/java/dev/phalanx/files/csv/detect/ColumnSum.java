package dev.phalanx.files.csv.detect;

import dev.phalanx.files.csv.scan.WordSearch;
import dev.phalanx.files.csv.value.NumberText;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;

/** Adds up the numbers of one field, to compare them with the number that may be their total. */
final class ColumnSum {
  /** Common divisors are sought among millionths. */
  private static final double FINEST = 1e6;

  /** The share of a total that the arithmetic of doubles may lose. */
  private static final double NOISE = 1e-10;

  /** The share that it may be off because the cells were saved as they were shown, rounded. */
  private static final double ROUNDING = 1e-3;

  /** How much less likely each further row makes it that one value is as large as all together. */
  private static final double ODDS_PER_ADDEND = 4;

  /** For a match that has an everyday cause as well. It takes a label to make totals of it. */
  private static final double WEAK_ODDS = 2;

  private final NumberText numbers = new NumberText();
  private final int field;
  private final boolean hasDecimalComma;
  private final double total;
  private int scale;
  private double sum;
  private double largest;
  private double latest;
  private long divisor;
  private int addends;
  private boolean hasOtherSign;

  private ColumnSum(int field, boolean hasDecimalComma, double total, int scale) {
    this.field = field;
    this.hasDecimalComma = hasDecimalComma;
    this.total = total;
    this.scale = scale;
  }

  /** Empty unless the text is a number with that decimal character, and not zero. */
  static Optional<ColumnSum> toward(String text, int field, boolean hasDecimalComma) {
    NumberText number = new NumberText();
    byte[] bytes = padded(text);
    double total = number.approximate(bytes, 0, bytes.length - WordSearch.PADDING, hasDecimalComma);
    return Double.isFinite(total) && total != 0
        ? Optional.of(new ColumnSum(field, hasDecimalComma, total, number.scale()))
        : Optional.empty();
  }

  int field() {
    return field;
  }

  /** Starts again, but remembers which signs the column has. */
  void clear() {
    sum = 0;
    addends = 0;
  }

  void add(String text) {
    byte[] bytes = padded(text);
    add(bytes, 0, bytes.length - WordSearch.PADDING);
  }

  /** Passes over what is no number, as a spreadsheet's SUM does. */
  void add(byte[] bytes, int start, int end) {
    double value = numbers.approximate(bytes, start, end, hasDecimalComma);
    if (!Double.isFinite(value) || value == 0) {
      return;
    }
    sum += value;
    latest = value;
    addends++;
    scale = Math.max(scale, numbers.scale());
    largest = Math.max(largest, Math.abs(value));
    hasOtherSign |= (value < 0) != (total < 0);
    for (long rest = Math.round(Math.abs(value) * FINEST); rest != 0; ) {
      long next = divisor % rest;
      divisor = rest;
      rest = next;
    }
  }

  /** Whether the total is too large to be one more value like those so far. */
  boolean standsOut() {
    return Math.abs(total) * (1 + ROUNDING) >= (hasOtherSign ? largest : Math.abs(sum));
  }

  /** Whether the values have gone far beyond the total, with no sign of coming back. */
  boolean isOvershot() {
    return !hasOtherSign && Math.abs(sum) > 2 * Math.abs(total);
  }

  boolean matches() {
    return Math.abs(sum - total) <= tolerance();
  }

  /** Whether it is a match such as 1, 2, 3, which all columns that count rows have at once. */
  boolean isCounting() {
    return addends == 2 && odds() < 4;
  }

  /** Roughly the odds against an ordinary value matching as this one does. */
  double odds() {
    if (addends < 2) {
      return 1;
    }
    boolean isExact = Math.abs(sum - total) <= NOISE * Math.abs(total);
    // Prices such as 9.99, 19.99 and 29.99, a repeated amount, and a series that doubles.
    if ((addends == 2 && !isExact) || total == latest || total == 2 * latest) {
      return WEAK_ODDS;
    }
    double step = Math.max(Math.max(1, divisor) / FINEST, isExact ? 0 : 2 * tolerance());
    double choices = Math.max(1, Math.max(largest, Math.abs(total)) / step);
    return hasOtherSign ? choices : choices * Math.pow(ODDS_PER_ADDEND, addends - 2);
  }

  private double tolerance() {
    double size = Math.abs(total);
    return Math.clamp(Math.pow(10, -scale) * Math.sqrt(addends), NOISE * size, ROUNDING * size);
  }

  private static byte[] padded(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return Arrays.copyOf(bytes, bytes.length + WordSearch.PADDING);
  }
}
