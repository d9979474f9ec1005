package dev.phalanx.session.state;

import dev.phalanx.planner.SessionDegree;
import dev.phalanx.planner.degree.DegreeAdvice;
import dev.phalanx.runtime.BoundedCache;
import dev.phalanx.runtime.Settings;
import dev.phalanx.session.object.Lookup;
import dev.phalanx.sql.ParsedStatement;
import dev.phalanx.sql.Parser;
import dev.phalanx.storage.Snapshot;
import dev.phalanx.storage.object.SearchPath;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The syntax trees and query plans of a database's recent statements.
 *
 * <p>A plan has its bind values and its tables' exact statistics built in. So it is used again only
 * with the same values, and only by a statement that sees the very same versions of those tables.
 */
public final class StatementCache {
  /** Entries weigh the length of their text, to which their size is roughly proportional. */
  private static final long CAPACITY = 1 << 20;

  private static final long ENTRY_WEIGHT = 2048;

  /**
   * Everything that a plan depends on, apart from its tables.
   *
   * @param today on which constants may depend, such as a date whose text omits the month
   */
  public record Key(
      String text,
      List<@Nullable Object> binds,
      Settings settings,
      SessionDegree degree,
      SearchPath path,
      DegreeAdvice advice,
      SqlPatches patches,
      LocalDate today) {
    private long weight() {
      long weight = ENTRY_WEIGHT + text.length();
      for (Object value : binds) {
        weight += value instanceof String words ? words.length() : 1;
      }
      return weight;
    }
  }

  private record CachedPlan(CompiledPlan plan, List<Lookup> lookups) {
    boolean isValidIn(Snapshot snapshot) {
      for (Lookup lookup : lookups) {
        if (!lookup.isValidIn(snapshot)) {
          return false;
        }
      }
      return true;
    }
  }

  private final BoundedCache<String, ParsedStatement> trees = new BoundedCache<>(CAPACITY);
  private final BoundedCache<Key, CachedPlan> plans = new BoundedCache<>(CAPACITY);

  public ParsedStatement parse(String text) {
    return trees
        .get(text)
        .orElseGet(() -> {
          ParsedStatement parsed = Parser.parse(text);
          trees.put(text, parsed, ENTRY_WEIGHT + text.length());
          return parsed;
        });
  }

  public Optional<CompiledPlan> plan(Key key, Snapshot snapshot) {
    return plans.get(key).filter(cached -> cached.isValidIn(snapshot)).map(CachedPlan::plan);
  }

  /**
   * Keeps a plan that was made from what these names stood for, and from nothing else that can
   * change.
   */
  public void remember(Key key, CompiledPlan plan, List<Lookup> lookups) {
    plans.put(key, new CachedPlan(plan, lookups), key.weight());
  }

  /** Lets go of the plans of other table versions, and so of the memory behind those. */
  void retainValidIn(Snapshot snapshot) {
    plans.removeIf(cached -> !cached.isValidIn(snapshot));
  }
}
