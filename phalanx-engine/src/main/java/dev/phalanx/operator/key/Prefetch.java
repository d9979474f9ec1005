package dev.phalanx.operator.key;

/**
 * Java has no prefetch instruction. A loop of plain loads does the same, as long as the compiler
 * cannot tell that their values are not needed.
 */
public final class Prefetch {
  @SuppressWarnings("unused")
  private static volatile int escape;

  private Prefetch() {}

  /**
   * Takes the loaded bytes, combined by OR. The test never holds, which the compiler cannot know.
   */
  public static void keep(int loaded) {
    if (loaded == escape + Integer.MAX_VALUE) {
      escape = 0;
    }
  }
}
