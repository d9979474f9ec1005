package dev.phalanx.function;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.phalanx.data.Representation;
import dev.phalanx.data.Representation.Fixed;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.SqlType.Family;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.value.TimeZones;
import dev.phalanx.data.value.Values;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/**
 * Whatever is proven of its arguments, every function gives the answer that it gives when nothing
 * is, stays within the range that it declares, and fails only if it says that it can.
 */
class SpecializationTest {
  private static final long DAY = Values.MICROS_PER_DAY;
  private static final Fixed NINETIES = new Fixed(0, 8035 * DAY, 10_591 * DAY, DAY, false);
  private static final List<String> TEXTS =
      List.of(
          "a",
          " ",
          "é€ a",
          "12.5",
          "%a_",
          "YYYY",
          "CC",
          "IYYY",
          "Q",
          "MM",
          "WW",
          "W",
          "IW",
          "D",
          "DD",
          "HH",
          "MI",
          "999.9",
          "2024-02-29 10:11:12.5");

  private final SplittableRandom random = new SplittableRandom(7);

  @Test
  void functionsAgreeWithTheirGeneralMethods() {
    for (BuiltinMethod definition : Registry.all()) {
      if (definition.declared().name()[0].matches("FROM_(BITS|SKETCH)")) {
        // Random text is not the state of an aggregate.
        continue;
      }
      boolean repeats = definition.declared().volatility() != ScalarFunction.Volatility.ROW;
      int trials = definition.declared().range() == RangeRule.NONE ? 30 : 300;
      for (int trial = 0; repeats && trial < trials; trial++) {

        List<SqlType> types = definition.parameters().stream().map(this::typeOf).toList();
        check(definition.bind(definition.declared().name()[0], types));
      }
    }
  }

  @Test
  void conversionsAgreeWithTheirGeneralMethods() {
    List<Family> sources =
        List.of(Family.NUMBER, Family.DOUBLE, Family.TEXT, Family.DATETIME, Family.BOOLEAN);
    for (int trial = 0; trial < 2_000; trial++) {
      SqlType scaled = new SqlType.ScaledNumber(random.nextInt(1, 39), random.nextInt(-3, 22));
      check(Functions.cast(SqlType.NUMBER, scaled));
      check(Functions.cast(SqlType.NUMBER, SqlType.BINARY_DOUBLE));
      SqlType datetime =
          random.nextBoolean() ? SqlType.DATE : new SqlType.Timestamp(random.nextInt(7));
      check(Functions.cast(SqlType.TIMESTAMP, datetime));
      SqlType text = new SqlType.Char(random.nextInt(1, 30), SqlType.LengthUnit.BYTE);
      List<SqlType> targets =
          List.of(scaled, datetime, text, SqlType.BINARY_DOUBLE, SqlType.BOOLEAN);
      check(Functions.cast(SqlType.VARCHAR2, targets.get(trial % targets.size())));
      check(Functions.assignment(typeOf(sources.get(trial % sources.size())), text, "C"));
    }
  }

  @Test
  void provesTightRanges() {
    Fixed price = new Fixed(2, 0, 99_999, 1, false);
    Fixed key = new Fixed(0, 1, 1_000_000, 1, false);
    assertEquals(
        new Fixed(0, 0, 58, 1, false), proven("MOD", SqlType.NUMBER, key, Fixed.exactly(59)));
    assertEquals(
        new Fixed(2, -99_899, 100, 1, false), proven("-", SqlType.NUMBER, Fixed.exactly(1), price));
    assertEquals(
        new Fixed(2, 25, 25_000_000, 25, false),
        proven("/", SqlType.NUMBER, key, Fixed.exactly(4)));
    assertEquals(
        new Fixed(1, 0, 10_000, 1, false),
        proven("ROUND", SqlType.NUMBER, price, Fixed.exactly(1)));
    assertInstanceOf(Representation.Wide.class, proven("/", SqlType.NUMBER, key, Fixed.exactly(3)));
    assertEquals(
        new Fixed(0, 1992, 1998, 1, false), proven("EXTRACT_YEAR", SqlType.DATE, NINETIES));
    assertEquals(
        new Fixed(0, -2556, 2556, 1, false), proven("-", SqlType.DATE, NINETIES, NINETIES));
    assertEquals(
        DAY,
        ((Fixed) proven("TRUNC", SqlType.DATE, Representation.widest(SqlType.DATE, false))).step());
    Implementation nextDay =
        Functions.resolve("+", List.of(SqlType.DATE, SqlType.NUMBER))
            .orElseThrow()
            .specialize(List.of(NINETIES, Fixed.exactly(1)));
    assertEquals(new Fixed(0, 8036 * DAY, 10_592 * DAY, DAY, false), nextDay.result());
    assertFalse(nextDay.canFail());
  }

  @Test
  void harmlessCastsKeepTheirRange() {
    Fixed key = new Fixed(0, 10, 1000, 10, false);
    Implementation cast = Functions.cast(SqlType.NUMBER, SqlType.INTEGER).specialize(List.of(key));
    assertEquals(key, cast.result());
    assertFalse(cast.canFail());
    SqlType money = new SqlType.ScaledNumber(15, 2);
    assertEquals(
        Representation.widest(money, false),
        Functions.cast(SqlType.NUMBER, money)
            .specialize(List.of(new Representation.Wide(false)))
            .result());
  }

  private static Representation proven(String name, SqlType type, Representation... arguments) {
    return Functions.resolve(name, Collections.nCopies(arguments.length, type))
        .orElseThrow()
        .specialize(List.of(arguments))
        .result();
  }

  private void check(ScalarFunction function) {
    List<SqlType> types = function.parameters();
    List<Representation> narrow = types.stream().map(this::representationOf).toList();
    Implementation special = function.specialize(narrow);
    Implementation general =
        function.specialize(
            types.stream().map(type -> Representation.widest(type, false)).toList());
    for (int row = 0; row < 4; row++) {
      List<Object> values = new ArrayList<>();
      for (int index = 0; index < types.size(); index++) {
        values.add(valueOf(narrow.get(index), types.get(index)));
      }
      Supplier<String> context = () -> special + " of " + values;
      Object expected = Invoker.call(general, function.result(), values);
      assertEquals(expected, Invoker.call(special, function.result(), values), context);
      if (expected instanceof ErrorCode) {
        assertTrue(special.canFail() && function.canFail(), context);
      } else if (expected instanceof String text
          && function.result() instanceof SqlType.Varchar type) {
        assertTrue(text.codePointCount(0, text.length()) <= type.length(), context);
      } else if (expected instanceof LocalDateTime time
          && function.result() instanceof SqlType.Date) {
        assertEquals(time.withNano(0), time, context);
      }
    }
  }

  private SqlType typeOf(Family family) {
    return family == Family.DATETIME && random.nextBoolean()
        ? SqlType.TIMESTAMP
        : ImplicitConversion.plainType(family);
  }

  private Representation representationOf(SqlType type) {
    return switch (type.family()) {
      case NUMBER -> numbers();
      case MONTHS -> between(-2000, 2000, 1, 0);
      case SECONDS ->
          between(-1L << 40, 1L << 40, random.nextBoolean() ? 1 : 1000, random.nextInt(10));
      case ZONED -> new Representation.Wide(false);
      case RAW -> Representation.of(type, random.nextBoolean() ? "00FF41" : "C3A9");
      case DATETIME -> times(type instanceof SqlType.Date ? Values.MICROS_PER_SECOND : 1);
      case TEXT -> Representation.of(type, TEXTS.get(random.nextInt(TEXTS.size())));
      case DOUBLE, BOOLEAN, NULL -> Representation.widest(type, false);
    };
  }

  private Fixed numbers() {
    long bound =
        Fixed.LIMIT >> (random.nextBoolean() ? random.nextInt(62) : random.nextInt(55, 62));
    int scale = random.nextBoolean() ? 0 : random.nextInt(random.nextBoolean() ? 4 : 19);
    return between(-bound, bound, random.nextInt(3) == 0 ? random.nextInt(1, 11) : 1, scale);
  }

  private Fixed times(long finest) {
    long step = List.of(finest, DAY / 24, DAY, 7 * DAY).get(random.nextInt(4));
    return switch (random.nextInt(6)) {
      case 0 -> between(Values.MIN_MICROS, Values.MIN_MICROS + 40 * DAY, step, 0);
      case 1 -> between(Values.MAX_MICROS - 40 * DAY, Values.MAX_MICROS, step, 0);
      case 2 -> between(Values.MIN_MICROS, Values.MAX_MICROS, step, 0);
      default -> between(-400 * DAY, 800 * DAY, step, 0);
    };
  }

  private Fixed between(long lowest, long highest, long step, int scale) {
    long first = step * random.nextLong(lowest / step, highest / step + 1);
    long second =
        random.nextInt(3) == 0 ? first : step * random.nextLong(lowest / step, highest / step + 1);
    return new Fixed(scale, Math.min(first, second), Math.max(first, second), step, false);
  }

  private Object valueOf(Representation representation, SqlType type) {
    return switch (representation) {
      case Fixed fixed -> {
        long position =
            switch (random.nextInt(3)) {
              case 0 -> 0;
              case 1 -> fixed.positions() - 1;
              default -> random.nextLong(fixed.positions());
            };
        yield Invoker.box(fixed.min() + position * fixed.step(), fixed, type);
      }
      case Representation.Coded coded -> coded.dictionary().text(0);
      case Representation.Wide _ ->
          TimeZones.box(
              random.nextLong(-400 * DAY, 800 * DAY),
              TimeZones.named(random.nextBoolean() ? "-03:30" : "Europe/Oslo"));
      default -> random.nextGaussian();
    };
  }
}
