package dev.phalanx.storage;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.storage.account.Grants;
import dev.phalanx.storage.catalog.CatalogObject;
import dev.phalanx.storage.catalog.CatalogObjects;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.catalog.TableDefinition;
import dev.phalanx.storage.catalog.constraint.Constraint;
import dev.phalanx.storage.catalog.constraint.IndexDefinition;
import dev.phalanx.storage.catalog.constraint.Keys;
import dev.phalanx.storage.constraint.KeyRules;
import dev.phalanx.storage.object.SchemaObject;
import dev.phalanx.storage.object.SequenceDefinition;
import dev.phalanx.storage.source.ColumnDefinition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What holds between the tables and the other objects of a database after every commit. */
final class SchemaRules {
  private static final ErrorCode CONSTRAINT_NAME_IN_USE = new ErrorCode(2264);

  private SchemaRules() {}

  /**
   * Fails unless the table's schema exists, and has its name and those of its constraints and
   * indexes free.
   */
  static void requireFreeNames(Snapshot committed, TableDefinition definition) {
    ObjectName name = definition.fullName();
    if (committed.table(name).filter(table -> table.id() == definition.id()).isEmpty()) {
      committed.requireFree(name);
    }
    Set<String> constraints = new HashSet<>();
    Set<String> indexes = new HashSet<>();
    for (Table other : committed.tables()) {
      if (other.id() != definition.id() && other.fullName().schema().equals(name.schema())) {
        other.definition().constraints().forEach(each -> constraints.add(each.name()));
        other.definition().keys().indexes().forEach(index -> indexes.add(index.name()));
      }
    }
    for (Constraint constraint : definition.constraints()) {
      if (!constraints.add(constraint.name())) {
        throw CONSTRAINT_NAME_IN_USE.error(
            "name "
                + constraint.name()
                + " is already used by an existing constraint; choose another name");
      }
    }
    for (IndexDefinition index : definition.keys().indexes()) {
      if (!indexes.add(index.name())) {
        throw Snapshot.nameInUse(index.name(), "index");
      }
    }
  }

  /** The tables, each with its foreign keys as {@link KeyRules#withParents} leaves them. */
  static List<Table> withParents(List<Table> tables, boolean cascades) {
    List<Table> kept = new ArrayList<>();
    for (Table table : tables) {
      Keys keys = KeyRules.withParents(table.definition(), tables, cascades);
      kept.add(
          keys.equals(table.definition().keys())
              ? table
              : table.withDefinition(table.definition().withKeys(keys)));
    }
    return kept;
  }

  /** A later table may get the id of one that is dropped. */
  static CatalogObjects withoutGrants(CatalogObjects objects, List<Table> dropped) {
    Set<CatalogObject.Key> keys = new HashSet<>();
    dropped.forEach(table -> keys.add(Grants.onTable(table.definition())));
    return objects.withoutAll(object -> keys.contains(object.key()));
  }

  /** The objects without the sequences of identity columns that only the earlier tables have. */
  static CatalogObjects withoutLostIdentities(
      CatalogObjects objects, List<Table> before, List<Table> after) {
    Set<CatalogObject.Key> lost = identitySequences(before);
    lost.removeAll(identitySequences(after));
    return objects.withoutAll(object -> lost.contains(object.key()));
  }

  /** An identity's sequence is committed before its column, so a crash can leave it alone. */
  static CatalogObjects withoutOrphans(CatalogObjects objects, List<Table> tables) {
    if (objects.all().isEmpty()) {
      return objects;
    }
    List<ObjectName> identities =
        SchemaObject.all(objects, SequenceDefinition.class).stream()
            .filter(SequenceDefinition::isIdentity)
            .map(SequenceDefinition::name)
            .toList();
    return withoutUnused(objects, identities, tables);
  }

  static CatalogObjects withoutUnused(
      CatalogObjects objects, List<ObjectName> identities, List<Table> tables) {
    Set<CatalogObject.Key> unused = new HashSet<>();
    identities.forEach(name -> unused.add(SchemaObject.Kind.SEQUENCE.key(name)));
    unused.removeAll(identitySequences(tables));
    return objects.withoutAll(object -> unused.contains(object.key()));
  }

  private static Set<CatalogObject.Key> identitySequences(List<Table> tables) {
    Set<CatalogObject.Key> keys = new HashSet<>();
    for (Table table : tables) {
      for (ColumnDefinition column : table.columns()) {
        column
            .identitySequence()
            .ifPresent(
                name -> keys.add(SchemaObject.Kind.SEQUENCE.key(table.fullName().sibling(name))));
      }
    }
    return keys;
  }
}
