package dev.phalanx.codegen;

import dev.phalanx.data.number.Decimal;
import dev.phalanx.function.Methods;
import dev.phalanx.function.aggregate.Bits;
import dev.phalanx.function.aggregate.ExactSum;
import dev.phalanx.function.aggregate.Sketches;
import dev.phalanx.plan.aggregate.AggregateCall;
import dev.phalanx.plan.aggregate.AggregateFunction;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;

/** Translates aggregate calls into updates of their state words. */
final class UpdateTranslator {
  private final Program program;
  private final Translator translator;
  private final PrimitiveSteps primitives;
  private final List<LoopShape.Update> updates = new ArrayList<>();
  private int weight;

  UpdateTranslator(Program program) {
    this.program = program;
    translator = new Translator(program);
    primitives = new PrimitiveSteps(program);
  }

  List<LoopShape.Update> updates() {
    return List.copyOf(updates);
  }

  /** See {@link Program#weight}. */
  int weight() {
    return weight;
  }

  /** A NULL argument arrives as zero, which changes no sum and beats no rank. */
  void add(AggregateCall call, int word) {
    int value = translator.value(call.argument());
    weight += program.weight(value) + 2;
    updates.add(
        switch (call.accumulator()) {
          case COUNT -> always("add", word, isPresent(value));
          case SUM_LONG -> always("add", word, value);
          case SUM_128 -> always("addWithCarry", word, value);
          case SUM_DOUBLE -> always("addDouble", word, value);
          case SUM_DECIMAL ->
              new LoopShape.Update(Methods.of(ExactSum.class, "add"), word, List.of(value), true);
          case EXTREME_LONG -> always("raisePositive", word, rank("rankOfLong", value, call));
          case EXTREME_DOUBLE -> always("raise", word, rank("rankOfDouble", value, call));
          case EXTREME_DECIMAL ->
              unlessNull(
                  "keepDecimal",
                  word,
                  List.of(
                      value,
                      direction(call),
                      program.object(word, Decimal.class, _ -> new Decimal())));
          case FOLDED_BYTES ->
              new LoopShape.Update(folder(call.function()), word, List.of(value), true);
          case EXTREME_TEXT -> unlessNull("keepText", word, List.of(value, direction(call)));
        });
    if (call.tracksPresence()) {
      updates.add(always("or", word + call.accumulator().words(), isPresent(value)));
    }
  }

  private static Method folder(AggregateFunction function) {
    return switch (function) {
      case BIT_AND -> Methods.of(Bits.class, "and");
      case BIT_OR -> Methods.of(Bits.class, "or");
      case BIT_XOR -> Methods.of(Bits.class, "xor");
      default -> Methods.of(Sketches.class, "merge");
    };
  }

  private int isPresent(int value) {
    return primitives.not(primitives.isNull(value));
  }

  private int rank(String method, int value, AggregateCall call) {
    return primitives.invoke(
        Methods.of(AggregateStates.class, method),
        long.class,
        true,
        List.of(value, direction(call)));
  }

  private int direction(AggregateCall call) {
    return program.literal(AggregateStates.direction(call.function()));
  }

  private static LoopShape.Update always(String method, int word, int operand) {
    return new LoopShape.Update(
        Methods.of(AggregateStates.class, method), word, List.of(operand), false);
  }

  private static LoopShape.Update unlessNull(String method, int word, List<Integer> operands) {
    return new LoopShape.Update(Methods.of(AggregateStates.class, method), word, operands, true);
  }
}
