package dev.phalanx.operator.key;

import dev.phalanx.data.Representation;
import java.util.Optional;

/**
 * Numbers the values that a Fixed or Coded column can hold, from 0 and in their order. Three years
 * of whole days get the ordinals 0 to 1095, however many microseconds they span.
 */
public final class Ordinals {
  private final long min;
  private final long count;
  private final int stepShift;
  private final long stepInverse;

  private Ordinals(Representation.Fixed range) {
    min = range.min();
    count = range.positions();
    stepShift = Long.numberOfTrailingZeros(range.step());
    stepInverse = inverse(range.step() >>> stepShift);
  }

  public static Optional<Ordinals> of(Representation representation) {
    return switch (representation) {
      case Representation.Fixed fixed -> Optional.of(new Ordinals(fixed));
      case Representation.Coded coded -> Optional.of(new Ordinals(coded.codes()));
      case Representation.Wide _, Representation.Floating _, Representation.Bytes _ ->
          Optional.empty();
    };
  }

  public long count() {
    return count;
  }

  /** A division that is known to be exact is a shift and a multiplication. */
  public long of(long value) {
    return ((value - min) >>> stepShift) * stepInverse;
  }

  /**
   * The inverse of an odd number modulo 2^64. Each round of Newton's method doubles the right bits.
   */
  private static long inverse(long odd) {
    long inverse = odd;
    for (int rightBits = 3; rightBits < Long.SIZE; rightBits *= 2) {
      inverse *= 2 - odd * inverse;
    }
    return inverse;
  }
}
