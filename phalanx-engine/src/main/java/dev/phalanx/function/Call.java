package dev.phalanx.function;

import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.value.Values;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a range rule works from, and the ways in which it can answer.
 *
 * @param type the type of the result
 * @param parameters the types of the arguments
 * @param arguments what is proven of the arguments
 * @param general the implementation that is right for any arguments
 */
public record Call(
    SqlType type,
    List<SqlType> parameters,
    List<Representation> arguments,
    Implementation general) {
  /** How a method that is right for all values of the type receives this one. */
  public static Representation generalForm(SqlType type, Representation value) {
    return switch (type.family()) {
      case NUMBER, ZONED, MONTHS, SECONDS -> new Representation.Wide(value.nullable());
      case DOUBLE, TEXT, RAW -> Representation.widest(type, value.nullable());
      case DATETIME, BOOLEAN, NULL -> value;
    };
  }

  /** The widest representation of the type, and for a DATE that it counts whole seconds. */
  public static Representation anyValueOf(SqlType type, boolean nullable) {
    return type instanceof SqlType.Date
        ? new Representation.Fixed(
            0,
            Values.MIN_MICROS,
            Values.MAX_MICROS + 1 - Values.MICROS_PER_SECOND,
            Values.MICROS_PER_SECOND,
            nullable)
        : Representation.widest(type, nullable);
  }

  public boolean allFixed() {
    for (Representation argument : arguments) {
      if (!(argument instanceof Representation.Fixed)) {
        return false;
      }
    }
    return true;
  }

  /** The values of an argument that is Fixed. */
  public Range range(int index) {
    return Range.of((Representation.Fixed) arguments.get(index));
  }

  /** The argument's value, if it is a constant text. */
  public Optional<String> text(int index) {
    return arguments.get(index) instanceof Representation.Coded coded
            && coded.dictionary().size() == 1
        ? Optional.of(coded.dictionary().text(0))
        : Optional.empty();
  }

  public boolean anyNullable() {
    for (Representation argument : arguments) {
      if (argument.nullable()) {
        return true;
      }
    }
    return false;
  }

  /** This call with another general method of the same signature. */
  public Call withGeneral(Method method) {
    return new Call(
        type,
        parameters,
        arguments,
        new Implementation(
            method, general.arguments(), general.constants(), general.result(), general.canFail()));
  }

  /** The general method, with more proven of its result. */
  public Implementation narrowedTo(Representation result) {
    return new Implementation(
        general.method(), general.arguments(), general.constants(), result, general.canFail());
  }

  /** The general method, which returns a long or an int, with its result's range. */
  public Implementation narrowedTo(Range result) {
    return narrowedTo(result.toFixed(anyNullable()));
  }

  /**
   * A method on longs that never throws, if the operands and the result all fit; otherwise the
   * general one.
   *
   * @param operands the arguments, at the scales that the method expects
   */
  public Implementation unchecked(
      Method method, List<Range> operands, Range result, Object... constants) {
    List<Representation> converted = new ArrayList<>();
    for (int index = 0; index < operands.size(); index++) {
      if (!operands.get(index).fits()) {
        return general;
      }
      converted.add(operands.get(index).toFixed(arguments.get(index).nullable()));
    }
    if (!result.fits()) {
      return general;
    }
    return new Implementation(
        method, List.copyOf(converted), List.of(constants), result.toFixed(anyNullable()), false);
  }
}
