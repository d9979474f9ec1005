package dev.phalanx.function.text;

import dev.phalanx.data.Text;
import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.number.Decimal;
import dev.phalanx.data.number.DecimalMath;
import dev.phalanx.data.number.Unsigned;
import dev.phalanx.function.Builtin;
import dev.phalanx.function.Call;
import dev.phalanx.function.FailureRule;
import dev.phalanx.function.Implementation;
import dev.phalanx.function.Methods;
import dev.phalanx.function.Range;
import dev.phalanx.function.RangeRule;
import dev.phalanx.function.TypeRule;
import dev.phalanx.function.scratch.Spare;
import java.math.RoundingMode;
import java.util.List;

/** ASCII and CHR. A character's code is its UTF-8 bytes read as one number, as in AL32UTF8. */
public final class CharacterCodes {
  private static final long MAX_CODE = 0xFFFF_FFFFL;

  private CharacterCodes() {}

  @Builtin(name = "ASCII", range = RangeRule.CHARACTER_CODE)
  public static void ascii(Text text, Decimal result) {
    result.setFixed(firstCode(text), 0);
  }

  /** Every code fits a long, whatever the text. */
  public static Implementation asFixed(Call call) {
    return new Implementation(
        Methods.of(CharacterCodes.class, "firstCode"),
        call.general().arguments(),
        List.of(),
        Range.integers(0, MAX_CODE).toFixed(call.anyNullable()),
        false);
  }

  public static long firstCode(Text text) {
    int end = Utf8.advance(text.bytes(), text.start(), text.end(), 1);
    long code = 0;
    for (int at = text.start(); at < end; at++) {
      code = code << Byte.SIZE | (text.bytes()[at] & 0xFF);
    }
    return code & MAX_CODE;
  }

  /** A byte from 128 to 255 is no character in UTF-8, so those codes give Latin-1's characters. */
  @Builtin(
      name = "CHR",
      type = TypeRule.CHARACTER,
      range = RangeRule.NEVER_EMPTY,
      fails = FailureRule.BY_VALUE)
  public static void chr(Decimal number, Spare spare, Text result) {
    Decimal whole = spare.number();
    DecimalMath.round(number, 0, RoundingMode.DOWN, whole);
    long code =
        whole.signum() == 0 || whole.integerDigits() <= Unsigned.LONG_DIGITS
            ? whole.toFixed(0)
            : -1;
    if (code < 0 || code > MAX_CODE) {
      throw noCharacter(number);
    }
    result.clear();
    if (code <= 0xFF) {
      Utf8.append((int) code, result);
      return;
    }
    Text bytes = spare.text();
    for (int shift = (63 - Long.numberOfLeadingZeros(code)) & -Byte.SIZE;
        shift >= 0;
        shift -= Byte.SIZE) {
      bytes.append((byte) (code >>> shift));
    }
    // Only a well-formed character comes back from decoding and encoding as the same bytes.
    result.append(bytes.toString());
    if (!Text.equal(bytes, result) || Utf8.count(result) != 1) {
      throw noCharacter(number);
    }
  }

  private static DatabaseException noCharacter(Decimal number) {
    return ErrorCode.ARGUMENT_OUT_OF_RANGE.error(
        "argument " + number + " is out of range: CHR needs the UTF-8 bytes of one character");
  }
}
