package dev.phalanx.storage.catalog;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The indexes and the key constraints of a table. They name columns by id. */
public record Keys(
    List<IndexDefinition> indexes, List<UniqueKey> uniqueKeys, List<ForeignKey> foreignKeys) {
  public static final Keys NONE = new Keys(List.of(), List.of(), List.of());

  public Keys {
    indexes = List.copyOf(indexes);
    uniqueKeys = List.copyOf(uniqueKeys);
    foreignKeys = List.copyOf(foreignKeys);
  }

  public Keys withIndexes(List<IndexDefinition> changed) {
    return new Keys(changed, uniqueKeys, foreignKeys);
  }

  public Keys withUniqueKeys(List<UniqueKey> changed) {
    return new Keys(indexes, changed, foreignKeys);
  }

  public Keys withForeignKeys(List<ForeignKey> changed) {
    return new Keys(indexes, uniqueKeys, changed);
  }

  public Optional<IndexDefinition> index(String name) {
    return indexes.stream().filter(index -> index.name().equals(name)).findFirst();
  }

  public Optional<UniqueKey> primaryKey() {
    return uniqueKeys.stream().filter(UniqueKey::isPrimary).findFirst();
  }

  /** The lists of columns on which every segment has an index part. */
  public Set<List<Integer>> indexedColumns() {
    Set<List<Integer>> lists = new LinkedHashSet<>();
    for (IndexDefinition index : indexes) {
      if (!index.is(IndexDefinition.Flag.UNUSABLE)) {
        lists.add(index.columnIds());
      }
    }
    for (UniqueKey key : uniqueKeys) {
      if (key.state().enabled()) {
        lists.add(key.columnIds());
      }
    }
    return lists;
  }

  /** The lists of columns on which no two rows agree, unless all their values there are NULL. */
  public Set<List<Integer>> provenUnique() {
    Set<List<Integer>> lists = new LinkedHashSet<>();
    for (IndexDefinition index : indexes) {
      if (index.is(IndexDefinition.Flag.UNIQUE) && !index.is(IndexDefinition.Flag.UNUSABLE)) {
        lists.add(index.columnIds());
      }
    }
    for (UniqueKey key : uniqueKeys) {
      if (key.state().isProven()) {
        lists.add(key.columnIds());
      }
    }
    return lists;
  }

  /** The lists of columns on which new rows must differ from all others, each with its name. */
  public Map<List<Integer>, String> enforcedUnique() {
    Map<List<Integer>, String> names = new LinkedHashMap<>();
    for (UniqueKey key : uniqueKeys) {
      if (key.state().enabled()) {
        names.put(key.columnIds(), key.name());
      }
    }
    for (IndexDefinition index : indexes) {
      if (index.is(IndexDefinition.Flag.UNIQUE) && !index.is(IndexDefinition.Flag.UNUSABLE)) {
        names.putIfAbsent(index.columnIds(), index.name());
      }
    }
    return names;
  }
}
