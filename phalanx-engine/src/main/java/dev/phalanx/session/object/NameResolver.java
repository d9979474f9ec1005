package dev.phalanx.session.object;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.storage.Snapshot;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.object.Schemas;
import dev.phalanx.storage.object.SearchPath;
import dev.phalanx.storage.object.Synonym;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Finds what the names of one statement stand for, and remembers all that it looked up. */
public final class NameResolver {
  private static final ErrorCode BROKEN_SYNONYM = new ErrorCode(980);
  private static final ErrorCode SYNONYM_LOOP = new ErrorCode(1775);

  private final Snapshot snapshot;
  private final Map<ObjectName, Lookup> lookups = new HashMap<>();

  public NameResolver(Snapshot snapshot) {
    this.snapshot = snapshot;
  }

  public List<Lookup> lookups() {
    return List.copyOf(lookups.values());
  }

  public Lookup lookUp(ObjectName name) {
    return lookups.computeIfAbsent(name, _ -> Lookup.of(snapshot, name));
  }

  /**
   * The first object of that name on the path or in the system, which may be a synonym. What is not
   * seen counts as absent, but anyone may use a synonym for what they see.
   */
  public Optional<Lookup> find(QualifiedName name, SearchPath path, Predicate<Lookup> isSeen) {
    if (!name.qualifier().isEmpty()) {
      return name.qualifier().size() == 1
          ? in(name.qualifier().getFirst(), name, isSeen)
          : Optional.empty();
    }
    for (String schema : path.schemas()) {
      Optional<Lookup> found = in(schema, name, isSeen);
      if (found.isPresent()) {
        return found;
      }
    }
    return in(Schemas.SYSTEM, name, isSeen);
  }

  /** The same, with each synonym replaced by what it stands for. */
  public Optional<Lookup> resolve(QualifiedName name, SearchPath path, Predicate<Lookup> isSeen) {
    return find(name, path, isSeen).map(found -> translate(found, name, isSeen)).filter(isSeen);
  }

  private Optional<Lookup> in(String schema, QualifiedName name, Predicate<Lookup> isSeen) {
    return Optional.of(lookUp(new ObjectName(schema, name.name())))
        .filter(
            found -> found.exists() && (isSeen.test(found) || found.as(Synonym.class).isPresent()));
  }

  private Lookup translate(Lookup start, QualifiedName written, Predicate<Lookup> isSeen) {
    Set<ObjectName> seen = new HashSet<>();
    Lookup current = start;
    while (current.object().orElse(null) instanceof Synonym(ObjectName name, ObjectName target)) {
      if (!seen.add(name)) {
        throw SYNONYM_LOOP.error(
            "looping chain of synonyms: " + name + " leads back to itself", written.position());
      }
      current = lookUp(target);
      if (!current.exists() && isSeen.test(current)) {
        throw BROKEN_SYNONYM.error(
            "synonym translation is no longer valid: %s stands for %s, which does not exist"
                .formatted(name, target),
            written.position());
      }
    }
    return current;
  }
}
