package dev.phalanx.operator.window;

import dev.phalanx.data.Batch;

/** The rows for which functions are being computed: a block of the tape, and where it starts. */
record TapeBlock(int number, long first, Batch rows) {
  int count() {
    return rows.count();
  }
}
