package dev.phalanx.operator.scan;

import dev.phalanx.codegen.Loop;
import java.util.BitSet;

/** Any condition, by its generated loop. */
final class LoopFilter implements RowFilter {
  private final Loop.Filter loop;
  private final int[] columns;
  private final int[] passed;

  LoopFilter(Loop.Filter loop, BitSet columns, int maxRows) {
    this.loop = loop;
    this.columns = columns.stream().toArray();
    passed = new int[maxRows];
  }

  @Override
  public void apply(Window window) {
    window.rows().narrow(passed, loop.select(window.decode(columns), passed));
  }
}
