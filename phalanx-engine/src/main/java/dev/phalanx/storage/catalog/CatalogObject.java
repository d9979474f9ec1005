package dev.phalanx.storage.catalog;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Anything with a name that is not a table, such as a view, a sequence or a user. The store keeps
 * it, and does not know what its properties mean.
 */
public record CatalogObject(Key key, Map<String, String> properties) {
  /** The schema of what belongs to the whole database. No real schema has an empty name. */
  public static final String NO_SCHEMA = "";

  /**
   * Identifies an object.
   *
   * @param kind such as {@code VIEW}; it is part of the file format
   */
  public record Key(String kind, String schema, String name) {}

  public CatalogObject {
    properties = Map.copyOf(properties);
  }

  public String kind() {
    return key.kind();
  }

  public String schema() {
    return key.schema();
  }

  public String name() {
    return key.name();
  }

  public Optional<String> property(String name) {
    return Optional.ofNullable(properties.get(name));
  }

  /** A property that every object of this kind has. */
  public String required(String name) {
    return property(name).orElseThrow();
  }

  public CatalogObject with(String property, String value) {
    Map<String, String> changed = new HashMap<>(properties);
    changed.put(property, value);
    return new CatalogObject(key, changed);
  }
}
