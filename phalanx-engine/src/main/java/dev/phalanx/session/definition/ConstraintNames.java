package dev.phalanx.session.definition;

import dev.phalanx.storage.Snapshot;
import dev.phalanx.storage.Store;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Makes up the names of a database's unnamed constraints. Safe for several threads. */
public final class ConstraintNames {
  private final Store store;
  private long last;

  public ConstraintNames(Store store) {
    this.store = store;
  }

  public static boolean isMadeUp(String name) {
    return name.matches("SYS_C[0-9]+");
  }

  /** A name that no table has, and that was not given out since the database was opened. */
  synchronized String next() {
    Set<String> taken = new HashSet<>();
    try (Snapshot snapshot = store.snapshot()) {
      snapshot.tables().forEach(table -> table.checks().forEach(check -> taken.add(check.name())));
    }
    String name;
    do {
      name = String.format(Locale.ROOT, "SYS_C%06d", ++last);
    } while (taken.contains(name));
    return name;
  }
}
