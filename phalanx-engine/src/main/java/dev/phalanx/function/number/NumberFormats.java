package dev.phalanx.function.number;

import dev.phalanx.data.Decimal;
import dev.phalanx.data.DecimalMath;
import dev.phalanx.data.DecimalText;
import dev.phalanx.data.ErrorCode;
import dev.phalanx.data.Text;
import dev.phalanx.function.Builtin;
import dev.phalanx.function.Default;
import dev.phalanx.function.FailureRule;
import dev.phalanx.function.LastCompiled;
import dev.phalanx.function.Spare;
import dev.phalanx.function.TypeRule;
import dev.phalanx.function.number.NumberModel.Hexadecimal;
import dev.phalanx.function.number.NumberModel.Minimal;
import dev.phalanx.function.number.NumberModel.Positional;
import dev.phalanx.function.number.NumberModel.Roman;
import dev.phalanx.function.number.NumberModel.Sign;
import dev.phalanx.function.text.Digits;
import dev.phalanx.function.text.Utf8;
import dev.phalanx.runtime.Nls;
import dev.phalanx.runtime.StatementContext;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Locale;

/** TO_CHAR and TO_NUMBER with a {@link NumberModel}. */
public final class NumberFormats {
  private static final int HEX = 16;
  private static final int MAX_ROMAN = 3999;
  private static final int ROMAN_WIDTH = 15;

  private NumberFormats() {}

  /** The last model of one call site. */
  public static final class Models extends LastCompiled<NumberModel> {
    private final Decimal value = new Decimal();

    @Override
    protected NumberModel compile(String model, String parameters, Nls session) {
      return NumberModel.of(model, session.overriddenBy(parameters));
    }
  }

  @Builtin(name = "TO_CHAR", type = TypeRule.FORMATTED, fails = FailureRule.NUMBER_MODEL)
  public static void toChar(
      Decimal value,
      Text model,
      @Default("") Text nls,
      StatementContext context,
      Models models,
      Spare spare,
      Text result) {
    result.clear();
    switch (models.of(model, nls, context)) {
      case Minimal minimal -> writeMinimal(value, minimal, spare.text(), result);
      case Roman roman -> writeRoman(value, roman, spare.number(), result);
      case Hexadecimal hexadecimal -> writeHexadecimal(value, hexadecimal, result);
      case Positional positional -> writePositional(value, positional, spare, result);
    }
  }

  @Builtin(name = "TO_NUMBER", fails = FailureRule.BY_VALUE)
  public static void toNumber(
      Text text,
      Text model,
      @Default("") Text nls,
      StatementContext context,
      Models models,
      Spare spare,
      Decimal result) {
    boolean valid =
        switch (models.of(model, nls, context)) {
          case Minimal minimal -> {
            Text plain = exchangePoint(text, minimal.point(), spare.text());
            yield DecimalText.parse(plain.bytes(), plain.start(), plain.end(), result);
          }
          case Roman _ -> false;
          case Hexadecimal hexadecimal ->
              readHexadecimal(text, hexadecimal, spare.number(), result);
          case Positional positional -> readPositional(text, positional, spare.text(), result);
        };
    if (!valid) {
      throw ErrorCode.INVALID_NUMBER.error(
          "invalid number " + Utf8.quoted(text) + " for the format " + Utf8.quoted(model));
    }
  }

  @Builtin(name = "TO_BINARY_DOUBLE", fails = FailureRule.BY_VALUE)
  public static double toDouble(
      Text text,
      Text model,
      @Default("") Text nls,
      StatementContext context,
      Models models,
      Spare spare) {
    toNumber(text, model, nls, context, models, spare, models.value);
    return models.value.toDouble();
  }

  @Builtin(name = "TO_BINARY_FLOAT", type = TypeRule.FLOAT, fails = FailureRule.BY_VALUE)
  public static double toFloat(
      Text text,
      Text model,
      @Default("") Text nls,
      StatementContext context,
      Models models,
      Spare spare) {
    return (float) toDouble(text, model, nls, context, models, spare);
  }

  /** Raises the error that writing by this model would. */
  public static void check(String model) {
    NumberModel.of(model, Nls.DEFAULTS);
  }

  /** Puts another decimal character into a number's text. */
  public static void localizePoint(Text number, byte point) {
    for (int at = number.start(); point != '.' && at < number.end(); at++) {
      if (number.bytes()[at] == '.') {
        number.bytes()[at] = point;
      }
    }
  }

  /**
   * The text with a point for its decimal character, and the reverse, so that a point is invalid.
   */
  public static Text exchangePoint(Text text, byte point, Text spare) {
    if (point == '.') {
      return text;
    }
    for (int at = text.start(); at < text.end(); at++) {
      byte character = text.bytes()[at];
      spare.append(character == point ? (byte) '.' : character == '.' ? point : character);
    }
    return spare;
  }

  private static void writeMinimal(Decimal value, Minimal model, Text digits, Text result) {
    if (!model.scientific() || value.signum() == 0) {
      DecimalText.append(value, result);
      localizePoint(result, model.point());
      return;
    }
    int count = DecimalText.appendSignificantDigits(value, digits);
    writeAscii(value.signum() < 0 ? "-" : "", result);
    result.append(digits.bytes()[0]);
    if (count > 1) {
      result.append(model.point());
      result.append(digits.bytes(), 1, count - 1);
    }
    writeExponent(value.integerDigits() - 1, result);
  }

  private static void writeRoman(Decimal value, Roman model, Decimal rounded, Text result) {
    DecimalMath.round(value, 0, RoundingMode.HALF_UP, rounded);
    int whole = rounded.toSaturatedInt();
    if (whole < 1 || whole > MAX_ROMAN) {
      repeat('#', ROMAN_WIDTH, result);
      return;
    }
    String numeral = Digits.roman(whole);
    writeAscii(model.upperCase() ? numeral : numeral.toLowerCase(Locale.ROOT), result);
    if (model.padded()) {
      alignRight(' ', ROMAN_WIDTH, result);
    }
  }

  private static void writeExponent(int exponent, Text result) {
    writeAscii(exponent < 0 ? "E-" : "E+", result);
    Digits.append(Math.abs(exponent), 2, result);
  }

  private static void writePositional(Decimal value, Positional model, Spare spare, Text result) {
    Decimal rounded = spare.number();
    int exponent = model.scientific() && value.signum() != 0 ? value.integerDigits() - 1 : 0;
    int places = model.fraction().length() + model.shift() - exponent;
    DecimalMath.round(value, places, RoundingMode.HALF_UP, rounded);
    boolean zero = rounded.signum() == 0;
    if (model.scientific() && !zero) {
      exponent = rounded.integerDigits() - 1;
    }
    int point = zero ? 0 : rounded.integerDigits() + model.shift() - exponent;
    if (point > model.wholeDigits()) {
      repeat('#', model.width(), result);
      return;
    }
    if (!zero || !model.blankZero()) {
      Text digits = spare.text();
      DecimalText.appendSignificantDigits(rounded, digits);
      boolean negative = value.signum() < 0;
      writeSignBefore(model, negative, result);
      result.append(model.currencyBefore());
      writeDigits(model, digits, point, result);
      if (model.scientific()) {
        writeExponent(exponent, result);
      }
      result.append(model.currencyAfter());
      writeSignAfter(model, negative, result);
    }
    if (model.padded()) {
      alignRight(' ', model.width(), result);
    }
  }

  /** Lays out significant digits, {@code point} of which come before the point. */
  private static void writeDigits(Positional model, Text digits, int point, Text result) {
    int shown =
        model.padded()
            ? model.fraction().length()
            : Math.max(digits.length() - point, model.fraction().lastIndexOf('0') + 1);
    int index = point - model.wholeDigits();
    boolean started = false;
    for (int place = 0; place < model.whole().length(); place++) {
      char element = model.whole().charAt(place);
      if (element != ',') {
        boolean onlyDigit = index == point - 1 && shown == 0;
        started |= index >= 0 || element == '0' || onlyDigit;
        index++;
      }
      if (started) {
        result.append(element == ',' ? model.separator() : digit(digits, index - 1));
      }
    }
    if (model.hasPoint()) {
      result.append(model.point());
    }
    for (int place = 0; place < shown; place++) {
      result.append(digit(digits, point + place));
    }
  }

  private static byte digit(Text digits, int index) {
    return index >= 0 && index < digits.length() ? digits.bytes()[index] : (byte) '0';
  }

  private static void writeSignBefore(Positional model, boolean negative, Text result) {
    String mark =
        switch (model.sign()) {
          case DEFAULT -> negative ? "-" : "";
          case LEADING -> negative ? "-" : "+";
          case BRACKETS -> negative ? "<" : "";
          case TRAILING, TRAILING_MINUS -> "";
        };
    writeAscii(mark, result);
  }

  private static void writeSignAfter(Positional model, boolean negative, Text result) {
    String blank = model.padded() ? " " : "";
    String mark =
        switch (model.sign()) {
          case TRAILING -> negative ? "-" : "+";
          case TRAILING_MINUS -> negative ? "-" : blank;
          case BRACKETS -> negative ? ">" : blank;
          case DEFAULT, LEADING -> "";
        };
    writeAscii(mark, result);
  }

  private static void writeHexadecimal(Decimal value, Hexadecimal model, Text result) {
    BigInteger whole = value.toBigDecimal().setScale(0, RoundingMode.HALF_UP).toBigInteger();
    String digits = whole.toString(HEX);
    if (whole.signum() < 0 || digits.length() > model.digits()) {
      repeat('#', model.digits() + 1, result);
      return;
    }
    writeAscii(model.upperCase() ? digits.toUpperCase(Locale.ROOT) : digits, result);
    if (model.zeroFilled()) {
      alignRight('0', model.digits(), result);
    }
    if (model.padded()) {
      alignRight(' ', model.digits() + 1, result);
    }
  }

  /** Copies the number without its decorations, each of which the model must allow. */
  private static boolean readPositional(Text text, Positional model, Text plain, Decimal result) {
    byte[] bytes = text.bytes();
    int at = Utf8.skipBlanks(bytes, text.start(), text.end());
    int end = Utf8.endWithoutBlanks(bytes, at, text.end());
    if (at == end) {
      return false;
    }
    boolean signBehind = model.sign() == Sign.TRAILING || model.sign() == Sign.TRAILING_MINUS;
    byte mark = bytes[signBehind ? end - 1 : at];
    if (model.sign() == Sign.BRACKETS && mark == '<' && bytes[end - 1] == '>') {
      plain.append((byte) '-');
      at++;
      end--;
    } else if (mark == '-' || mark == '+') {
      plain.append(mark);
      at += signBehind ? 0 : 1;
      end -= signBehind ? 1 : 0;
    }
    int digitsEnd = end - model.currencyAfter().length();
    if (digitsEnd < at
        || !hasAt(text, at, model.currencyBefore())
        || !hasAt(text, digitsEnd, model.currencyAfter())) {
      return false;
    }
    int wholeLeft = model.wholeDigits();
    for (at += model.currencyBefore().length();
        at < digitsEnd && bytes[at] != model.point();
        at++) {
      if (bytes[at] == '.' && bytes[at] != model.separator()) {
        return false;
      }
      if (bytes[at] != model.separator() || model.whole().indexOf(',') < 0) {
        plain.append(bytes[at]);
        wholeLeft--;
      }
    }
    if (at < digitsEnd) {
      plain.append((byte) '.');
      plain.append(bytes, at + 1, digitsEnd - at - 1);
    }
    boolean fits = wholeLeft >= 0 && digitsEnd - at - 1 <= model.fraction().length();
    return (fits || model.scientific()) && DecimalText.parse(plain.bytes(), 0, plain.end(), result);
  }

  private static boolean hasAt(Text text, int at, Text part) {
    int end = Math.min(text.end(), at + part.length());
    return Arrays.equals(text.bytes(), at, end, part.bytes(), part.start(), part.end());
  }

  private static boolean readHexadecimal(
      Text text, Hexadecimal model, Decimal operand, Decimal result) {
    int start = Utf8.skipBlanks(text.bytes(), text.start(), text.end());
    result.setFixed(0, 0);
    for (int at = start; at < text.end(); at++) {
      int digit = Character.digit(text.bytes()[at], HEX);
      if (digit < 0 || at - start >= model.digits()) {
        return false;
      }
      operand.setFixed(HEX, 0);
      DecimalMath.multiply(result, operand, result);
      operand.setFixed(digit, 0);
      DecimalMath.add(result, operand, result);
    }
    return start < text.end();
  }

  private static void writeAscii(String word, Text result) {
    for (int index = 0; index < word.length(); index++) {
      result.append((byte) word.charAt(index));
    }
  }

  private static void repeat(char character, int count, Text result) {
    int at = result.extend(count);
    Arrays.fill(result.bytes(), at, result.end(), (byte) character);
  }

  private static void alignRight(char filler, int width, Text result) {
    int missing = Math.max(0, width - result.length());
    int length = result.extend(missing);
    System.arraycopy(result.bytes(), 0, result.bytes(), missing, length);
    Arrays.fill(result.bytes(), 0, missing, (byte) filler);
  }
}
