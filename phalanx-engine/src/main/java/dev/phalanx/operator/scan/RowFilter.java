package dev.phalanx.operator.scan;

/** One way of dropping rows from a scan's window. An instance serves one worker. */
interface RowFilter {
  /** Narrows the selection, which is not empty. */
  void apply(Window window);
}
