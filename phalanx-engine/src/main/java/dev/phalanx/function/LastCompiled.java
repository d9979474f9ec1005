package dev.phalanx.function;

import dev.phalanx.data.Text;
import org.jspecify.annotations.Nullable;

/** Keeps what was compiled from the last text seen, which in most calls is a constant. */
public abstract class LastCompiled<T> implements Scratch {
  private final Text source = new Text();
  private @Nullable T compiled;

  protected abstract T compile(String text);

  public final T of(Text text) {
    if (compiled == null || !Text.equal(source, text)) {
      compiled = compile(text.toString());
      source.clear();
      source.append(text);
    }
    return compiled;
  }
}
