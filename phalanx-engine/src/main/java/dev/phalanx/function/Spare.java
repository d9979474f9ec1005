package dev.phalanx.function;

import dev.phalanx.data.Decimal;
import dev.phalanx.data.Text;

/** Slots for the intermediate values of one call site. */
public final class Spare implements Scratch {
  private final Decimal number = new Decimal();
  private final Text text = new Text();

  public Decimal number() {
    return number;
  }

  /** The text slot, emptied. */
  public Text text() {
    text.clear();
    return text;
  }
}
