package dev.phalanx.session.state;

import dev.phalanx.planner.SessionDegree;
import dev.phalanx.planner.degree.DegreeAdvice;
import dev.phalanx.planner.represent.Derivations;
import dev.phalanx.runtime.BoundedCache;
import dev.phalanx.runtime.parameter.Settings;
import dev.phalanx.session.object.Dependency;
import dev.phalanx.sql.ParsedStatement;
import dev.phalanx.sql.Parser;
import dev.phalanx.storage.Snapshot;
import dev.phalanx.storage.account.Clearance;
import dev.phalanx.storage.object.SearchPath;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The syntax trees and plans of a database's recent statements.
 *
 * <p>A plan has its tables' exact statistics built in, so it is used again only by a statement that
 * sees the very same versions of the tables that it reads. It also holds the types of its binds,
 * and the values of those that it has pinned.
 */
public final class StatementCache {
  /** Entries weigh the length of their text, to which their size is roughly proportional. */
  private static final long CAPACITY = 1 << 20;

  private static final long ENTRY_WEIGHT = 2048;

  /**
   * Everything that a plan depends on, apart from its tables.
   *
   * @param binds of each its type, or its value if the plan holds that
   * @param clearance the session's, so that a plan serves only those whose privileges it has
   *     checked
   * @param degrees the session's, for queries and for DML
   * @param today the number of the day, on which constants may depend, such as a date whose text
   *     omits the month
   */
  public record Key(
      String text,
      List<@Nullable Object> binds,
      Settings settings,
      List<SessionDegree> degrees,
      SearchPath path,
      Clearance clearance,
      DegreeAdvice advice,
      SqlPatches patches,
      long today) {
    /** The key of a plan that holds the values at these positions. */
    public Key holding(BitSet pinned, List<@Nullable Object> values) {
      if (pinned.isEmpty()) {
        return this;
      }
      List<@Nullable Object> held = new ArrayList<>(binds);
      pinned.stream().forEach(index -> held.set(index, values.get(index)));
      return new Key(text, held, settings, degrees, path, clearance, advice, patches, today);
    }

    private long weight() {
      long weight = ENTRY_WEIGHT + text.length();
      for (Object value : binds) {
        weight += value instanceof String words ? words.length() : 1;
      }
      return weight;
    }
  }

  /** A plan, and how its parameters follow from the binds. */
  public record Entry(CompiledPlan plan, Derivations derivations) {}

  private record CachedPlan(Entry entry, List<Dependency> dependencies) {
    boolean isValidIn(Snapshot snapshot) {
      for (Dependency dependency : dependencies) {
        if (!dependency.isValidIn(snapshot)) {
          return false;
        }
      }
      return true;
    }
  }

  private final BoundedCache<String, ParsedStatement> trees = new BoundedCache<>(CAPACITY);
  private final BoundedCache<Key, CachedPlan> plans = new BoundedCache<>(CAPACITY);
  private final BoundedCache<Key, BitSet> pins = new BoundedCache<>(CAPACITY);

  public ParsedStatement parse(String text) {
    return trees
        .get(text)
        .orElseGet(() -> {
          ParsedStatement parsed = Parser.parse(text);
          trees.put(text, parsed, ENTRY_WEIGHT + text.length());
          return parsed;
        });
  }

  /** The binds whose values the statement's last plan held. The caller must not change the set. */
  public BitSet pinned(Key key) {
    return pins.get(key).orElseGet(BitSet::new);
  }

  public void notePinned(Key key, BitSet pinned) {
    pins.put(key, pinned, key.weight());
  }

  public Optional<Entry> plan(Key key, Snapshot snapshot) {
    return plans.get(key).filter(cached -> cached.isValidIn(snapshot)).map(CachedPlan::entry);
  }

  /**
   * Keeps a plan that was made from what these names stood for, and from nothing else that can
   * change.
   */
  public void remember(Key key, Entry entry, List<Dependency> dependencies) {
    plans.put(key, new CachedPlan(entry, dependencies), key.weight());
  }

  public void forgetPlans() {
    plans.clear();
  }

  /** Lets go of the plans of other table versions, and so of the memory behind those. */
  void retainValidIn(Snapshot snapshot) {
    plans.removeIf(cached -> !cached.isValidIn(snapshot));
  }
}
