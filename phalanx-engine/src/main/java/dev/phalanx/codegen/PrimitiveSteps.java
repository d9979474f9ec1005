package dev.phalanx.codegen;

import dev.phalanx.data.Dictionary;
import dev.phalanx.data.Representation;
import dev.phalanx.data.Text;
import dev.phalanx.data.number.Decimal;
import dev.phalanx.data.number.Doubles;
import dev.phalanx.data.value.Values;
import dev.phalanx.function.Methods;
import dev.phalanx.plan.ComparisonOperator;
import dev.phalanx.plan.PlanExpression;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Adds the steps that call {@link Primitives}, choosing the method by representation. */
final class PrimitiveSteps {
  /** The widest range of an IN list that is tested with a bitmap. */
  private static final long MAX_BITMAP_BITS = 1 << 18;

  private final Program program;

  PrimitiveSteps(Program program) {
    this.program = program;
  }

  int constant(@Nullable Object value, Representation representation) {
    Class<?> type = Translator.typeOf(representation);
    if (value == null) {
      return program.add(new Step.Absent(), type, true, List.of());
    }
    if (type == long.class) {
      return program.literal(Values.toLong(value, representation));
    }
    return program.object(value, type, _ -> slot(value));
  }

  int parameter(PlanExpression.Parameter parameter) {
    Representation representation = parameter.representation();
    Class<?> type = Translator.typeOf(representation);
    return type == long.class
        ? program.argument(
            parameter,
            context -> Values.toLong(parameter.valueIn(context.arguments()), representation))
        : program.object(parameter, type, context -> slot(parameter.valueIn(context.arguments())));
  }

  private static Object slot(Object value) {
    return value instanceof String text ? Text.of(text) : decimal(value);
  }

  int not(int truth) {
    return speculative("not", truth);
  }

  int isNull(int operand) {
    return program.add(new Step.IsNull(), long.class, false, List.of(operand));
  }

  int isTrue(int truth) {
    return program.step(truth).nullable()
        ? program.add(new Step.IsTrue(), long.class, false, List.of(truth))
        : truth;
  }

  int select(List<Integer> operands) {
    return invoke(Methods.of(Primitives.class, "select"), long.class, true, operands);
  }

  int compare(ComparisonOperator operator, int left, int right, Representation representation) {
    boolean equality =
        operator == ComparisonOperator.EQUAL || operator == ComparisonOperator.NOT_EQUAL;
    return switch (representation) {
      case Representation.Fixed _, Representation.Coded _ -> compareLongs(operator, left, right);
      case Representation.Floating _ ->
          compareWithZero(operator, speculative("compareDoubles", left, right));
      case Representation.Wide _ ->
          compareWithZero(operator, guarded("compareDecimals", long.class, left, right));
      case Representation.Bytes _ ->
          compareWithZero(
              operator,
              guarded(equality ? "distinguishTexts" : "compareTexts", long.class, left, right));
    };
  }

  int convert(int operand, Representation from, Representation to) {
    if (from instanceof Representation.Fixed source && to instanceof Representation.Fixed target) {
      return speculative(
          "rescale", operand, program.literal(Math.powExact(10L, target.scale() - source.scale())));
    }
    if (from instanceof Representation.Fixed source && to instanceof Representation.Wide) {
      return guarded("widen", Decimal.class, operand, program.literal(source.scale()));
    }
    if (from instanceof Representation.Wide && to instanceof Representation.Fixed target) {
      return guarded("narrow", long.class, operand, program.literal(target.scale()));
    }
    if (from instanceof Representation.Coded source && to instanceof Representation.Coded target) {
      return guarded(
          "recode", long.class, operand, shared(source.dictionary().codesIn(target.dictionary())));
    }
    if (from instanceof Representation.Coded source && to instanceof Representation.Bytes) {
      return guarded("decode", Text.class, operand, shared(source.dictionary()));
    }
    throw new IllegalArgumentException("no conversion from " + from + " to " + to);
  }

  int among(int operand, Representation representation, List<Object> values) {
    return switch (representation) {
      case Representation.Fixed _, Representation.Coded _ ->
          amongLongs(operand, longs(values, representation).sorted().toArray());
      case Representation.Floating _ ->
          guarded(
              "inDoubles",
              long.class,
              operand,
              shared(longs(values, representation).map(Doubles::orderKey).sorted().toArray()));
      case Representation.Bytes _ ->
          guarded(
              "inTexts",
              long.class,
              operand,
              shared(Dictionary.of(values.stream().map(String.class::cast).toList())));
      case Representation.Wide _ ->
          guarded(
              "inDecimals",
              long.class,
              operand,
              shared(
                  values.stream()
                      .map(PrimitiveSteps::decimal)
                      .sorted(Decimal::compare)
                      .toArray(Decimal[]::new)));
    };
  }

  /** A call that is NULL when an operand is. */
  int invoke(Method method, Class<?> type, boolean speculative, List<Integer> operands) {
    boolean nullable = operands.stream().anyMatch(operand -> program.step(operand).nullable());
    return program.add(new Step.Invoke(method, speculative), type, nullable, operands);
  }

  private int amongLongs(int operand, long[] sorted) {
    long min = sorted.length == 0 ? 0 : sorted[0];
    long span = sorted.length == 0 ? 0 : sorted[sorted.length - 1] - min;
    if (span > MAX_BITMAP_BITS) {
      return guarded("inLongs", long.class, operand, shared(sorted));
    }
    long[] bitmap = new long[(int) ((span + 1) / Long.SIZE) + 1];
    for (long value : sorted) {
      bitmap[(int) ((value - min) / Long.SIZE)] |= 1L << (value - min);
    }
    return speculative("inBitmap", operand, program.literal(min), shared(bitmap));
  }

  private int compareWithZero(ComparisonOperator operator, int order) {
    return compareLongs(operator, order, program.literal(0));
  }

  private int compareLongs(ComparisonOperator operator, int left, int right) {
    return switch (operator) {
      case EQUAL, NOT_DISTINCT -> speculative("equal", left, right);
      case NOT_EQUAL -> speculative("notEqual", left, right);
      case LESS -> speculative("less", left, right);
      case LESS_OR_EQUAL -> speculative("lessOrEqual", left, right);
      case GREATER, GREATER_OR_EQUAL -> compareLongs(operator.mirrored(), right, left);
    };
  }

  private int speculative(String name, Integer... operands) {
    return invoke(Methods.of(Primitives.class, name), long.class, true, List.of(operands));
  }

  private int guarded(String name, Class<?> type, Integer... operands) {
    return invoke(Methods.of(Primitives.class, name), type, false, List.of(operands));
  }

  /** An object that no loop changes, so that all servers can read the same one. */
  private int shared(Object value) {
    return program.object(value, value.getClass(), _ -> value);
  }

  private static LongStream longs(List<Object> values, Representation representation) {
    return values.stream().mapToLong(value -> Values.toLong(value, representation));
  }

  private static Decimal decimal(Object number) {
    Decimal decimal = new Decimal();
    decimal.set((BigDecimal) number);
    return decimal;
  }
}
