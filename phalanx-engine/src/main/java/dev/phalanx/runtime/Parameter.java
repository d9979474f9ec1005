package dev.phalanx.runtime;

/**
 * A typed setting. All of them are declared in {@link Parameters}.
 *
 * @param name in lower case; one that starts with an underscore is for tests and is not listed
 */
public record Parameter<T>(
    String name, ParameterType<T> type, T defaultValue, Scope scope, String description) {
  /** Whether listings leave it out. */
  public boolean isHidden() {
    return name.startsWith("_");
  }

  public boolean canBeSetAt(Scope level) {
    return level == Scope.SYSTEM || scope == Scope.SESSION;
  }

  /** The narrowest level at which a parameter can be set. */
  public enum Scope {
    SESSION,
    SYSTEM
  }
}
