package dev.phalanx.operator.window.tape;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * What was made of the few blocks of a tape that were used last. The edges of frames move slowly,
 * so each block is read about once per edge, however far apart they are. For one thread.
 *
 * @param <T> what is made of a block
 */
public final class BlockCache<T> {
  /** Both ends of a frame, both sides of its excluded rows, and a block that an edge just left. */
  private static final int CAPACITY = 5;

  private final Tape tape;
  private final Supplier<IntFunction<T>> loaders;

  /** The most recently used is first. */
  private final List<Entry<T>> entries = new ArrayList<>();

  /**
   * A block, the positions of its rows, and its content, which lasts until its loader runs again.
   */
  public record Entry<T>(int block, long first, long end, T content, IntFunction<T> loader) {
    public boolean holds(long position) {
      return position >= first && position < end;
    }

    public int row(long position) {
      return (int) (position - first);
    }
  }

  /** Each loader makes the content of one block at a time, and may reuse its space. */
  public BlockCache(Tape tape, Supplier<IntFunction<T>> loaders) {
    this.tape = tape;
    this.loaders = loaders;
  }

  public Entry<T> at(long position) {
    for (int index = 0; index < entries.size(); index++) {
      Entry<T> entry = entries.get(index);
      if (entry.holds(position)) {
        for (int later = index; later > 0; later--) {
          entries.set(later, entries.set(later - 1, entry));
        }
        return entry;
      }
    }
    IntFunction<T> loader =
        entries.size() < CAPACITY ? loaders.get() : entries.removeLast().loader();
    int block = tape.blockOf(position);
    entries.addFirst(
        new Entry<>(block, tape.first(block), tape.first(block + 1), loader.apply(block), loader));
    return entries.getFirst();
  }
}
