package dev.phalanx.codegen;

import java.lang.reflect.Method;
import java.util.List;

/**
 * One value in a generated loop. Steps hold no literals, so statements that differ only in their
 * literals have equal steps and share a class.
 *
 * <p>A NULL is a flag beside the value, and the value is then zero or empty. Much code can
 * therefore run without a branch on the flag.
 *
 * @param operands the positions of earlier steps
 */
record Step(Operation operation, Class<?> type, boolean nullable, List<Integer> operands) {
  /** Whether the value is a long. Truth values are 0 and 1, and doubles are their bits. */
  boolean isLong() {
    return type == long.class;
  }

  /** What a step does. */
  sealed interface Operation {}

  /** The current row of an input column. */
  record Load(int column) implements Operation {}

  /**
   * A literal or a helper object, which the loop finds in its instance under this step's position.
   */
  record Argument() implements Operation {}

  /**
   * A static method on the operands; a void one writes to this step's own slot. A NULL operand
   * makes the result NULL.
   *
   * @param speculative whether it is cheap and safe on any values, so that no branch need guard it
   */
  record Invoke(Method method, boolean speculative) implements Operation {}

  /** NULL. */
  record Absent() implements Operation {}

  /** The operand's NULL flag. */
  record IsNull() implements Operation {}

  /** The operand without its NULL flag: unknown counts as false, and a NULL text as empty. */
  record IsTrue() implements Operation {}

  /** Three-valued AND or OR. */
  record Junction(boolean isAnd) implements Operation {}

  /** Conditions and results in turn, then the result for when none holds. */
  record Choice() implements Operation {}

  /** The operand, computed by a method of its own to keep the caller small. */
  record Outline() implements Operation {}

  /** The second operand, computed once per value of the first, which is a dictionary code. */
  record Remember() implements Operation {}
}
