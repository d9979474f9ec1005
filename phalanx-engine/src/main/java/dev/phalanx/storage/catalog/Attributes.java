package dev.phalanx.storage.catalog;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The optional facts about a table or a column, as text by name. A new kind of fact needs no new
 * format, and a build that meets one that it does not know refuses the database.
 */
public record Attributes(Map<Attributes.Name, String> values) {
  public static final Attributes NONE = new Attributes(Map.of());

  /** The names are part of the file format. */
  public enum Name {
    COMMENT,
    /** Of a table, with the next: its {@link DdlTimes}. */
    CREATED,
    DEFINED,
    /** Of a table: a {@link Lifetime}, if it is not permanent. */
    LIFETIME,
    /** Of a column whose default also takes the place of a NULL that is inserted. */
    DEFAULT_ON_NULL,
    /** Of an identity column: the name of its sequence, which is in the table's schema. */
    IDENTITY_SEQUENCE,
    /** Of an identity column that takes no value from a statement. */
    ALWAYS,
    /** Of a column that is NOT NULL only for as long as it is in an enabled primary key. */
    REQUIRED_BY_KEY,
    /** Of a column whose default is an expression on the other columns, and its only value. */
    VIRTUAL
  }

  public Attributes {
    values = Map.copyOf(values);
  }

  public Optional<String> get(Name name) {
    return Optional.ofNullable(values.get(name));
  }

  public boolean has(Name name) {
    return values.containsKey(name);
  }

  /** An empty value removes the attribute. */
  public Attributes with(Name name, String value) {
    Map<Name, String> changed = new HashMap<>(values);
    changed.compute(name, (_, _) -> value.isEmpty() ? null : value);
    return new Attributes(changed);
  }

  public Attributes with(Name flag, boolean isSet) {
    return with(flag, isSet ? "YES" : "");
  }
}
