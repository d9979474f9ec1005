package dev.phalanx.function;

import dev.phalanx.function.number.NumberRanges;

/**
 * What can be proven of a function's result from what is proven of its arguments, and which faster
 * method that allows.
 */
public enum RangeRule {
  NONE,
  SUM,
  DIFFERENCE,
  PRODUCT,
  QUOTIENT,
  NEGATION;

  Implementation apply(Call call) {
    if (!call.allFixed()) {
      return call.general();
    }
    return switch (this) {
      case NONE -> call.general();
      case SUM -> NumberRanges.sum(call);
      case DIFFERENCE -> NumberRanges.difference(call);
      case PRODUCT -> NumberRanges.product(call);
      case QUOTIENT -> NumberRanges.quotient(call);
      case NEGATION -> NumberRanges.negation(call);
    };
  }
}
