package dev.phalanx.monitor.display;

/** The optional parts of the display, named as in the format argument of DBMS_XPLAN. */
enum Detail {
  ROWS,
  BYTES,
  COST,
  PARTITION,
  PARALLEL,
  PREDICATE,
  NOTE,
  /** The hints that were not used, or not as they were written. */
  HINT_REPORT_UNUSED,
  /** The other hints. */
  HINT_REPORT_USED,
  OUTLINE,
  /** How each adaptive line decides. */
  ADAPTIVE,
  /** Starts, actual rows and time. */
  IOSTATS,
  MEMSTATS,
  /** The figures of the last execution, and not the sums of all. */
  LAST
}
