package dev.phalanx.data;

/** A closed range of longs within {@link Representation.Fixed#LIMIT}. It may be empty. */
public record Span(long min, long max) {
  public static final Span ALL = new Span(-Representation.Fixed.LIMIT, Representation.Fixed.LIMIT);
  public static final Span EMPTY =
      new Span(Representation.Fixed.LIMIT, -Representation.Fixed.LIMIT);

  public boolean isEmpty() {
    return min > max;
  }

  public boolean covers(Span other) {
    return min <= other.min && other.max <= max;
  }

  public Span union(Span other) {
    return new Span(Math.min(min, other.min), Math.max(max, other.max));
  }

  public Span intersection(Span other) {
    long low = Math.max(min, other.min);
    long high = Math.min(max, other.max);
    return new Span(low, high);
  }

  /** This span, widened to hold the values. */
  public Span including(long[] values, int count) {
    long low = min;
    long high = max;
    for (int row = 0; row < count; row++) {
      low = Math.min(low, values[row]);
      high = Math.max(high, values[row]);
    }
    return new Span(low, high);
  }
}
