package dev.phalanx.codegen;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Column;
import dev.phalanx.data.DecimalColumn;
import dev.phalanx.data.LongColumn;
import dev.phalanx.data.Text;
import dev.phalanx.data.TextColumn;
import java.lang.classfile.CodeBuilder;

/**
 * The arrays of one column in local variables, and the code that reads and writes a row of them.
 */
final class Lanes {
  private final Code code;
  private final Step step;
  private final Code.Operand column;
  private final Code.Operand values;
  private final Code.Operand nulls;

  /**
   * Emits the code that fetches the arrays of the batch's column, which holds the step's values.
   */
  Lanes(Code code, Code.Operand batch, int index, Step step) {
    this.code = code;
    this.step = step;
    Class<?> type =
        step.isLong()
            ? LongColumn.class
            : step.type() == Text.class ? TextColumn.class : DecimalColumn.class;
    column =
        code.variable(
            type, code.cast(type, code.call(Batch.class, "column", batch, code.constant(index))));
    values = code.variable(long[].class, code.call(Column.class, "lane", column, code.constant(0)));
    nulls = code.variable(boolean[].class, code.call(Column.class, "nulls", column));
  }

  Code.Operand longAt(Code.Operand row) {
    return code.apply(CodeBuilder::laload, values, row);
  }

  Code.Operand nullAt(Code.Operand row) {
    return code.apply(CodeBuilder::baload, nulls, row);
  }

  /** Points a text slot at the row, or copies the row to a decimal slot. */
  void read(Code.Operand row, Code.Operand slot) {
    code.call(
            step.type() == Text.class ? TextColumn.class : DecimalColumn.class,
            "get",
            column,
            row,
            slot)
        .load();
  }

  void write(Code.Operand row, Evaluated value) {
    if (step.isLong()) {
      code.run(CodeBuilder::lastore, values, row, value.value());
    } else {
      code.call(
              Slots.class,
              step.type() == Text.class ? "storeText" : "storeDecimal",
              column,
              row,
              value.value())
          .load();
    }
    if (step.nullable()) {
      code.run(CodeBuilder::bastore, nulls, row, value.isNull());
    }
  }
}
