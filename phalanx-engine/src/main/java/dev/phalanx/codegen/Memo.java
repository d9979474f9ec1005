package dev.phalanx.codegen;

/**
 * The results of one expression, by dictionary code. An entry is computed when a live row first
 * needs it, so an entry that no such row holds cannot raise an error.
 */
final class Memo {
  /**
   * By twice the code plus its NULL flag: zero if unknown, else the result's NULL flag plus one.
   */
  final byte[] states;

  final long[] values;

  Memo(int codes) {
    states = new byte[2 * codes + 2];
    values = new long[states.length];
  }
}
