package dev.phalanx.storage.catalog;

/** The full name of a table, a view, a sequence or a synonym. */
public record ObjectName(String schema, String name) {
  /** An identifier as SQL must have it, whatever characters it holds. */
  public static String quoted(String identifier) {
    return '"' + identifier.replace("\"", "\"\"") + '"';
  }

  public String quoted() {
    return quoted(schema) + "." + quoted(name);
  }

  /** Another name in the same schema. */
  public ObjectName sibling(String otherName) {
    return new ObjectName(schema, otherName);
  }

  @Override
  public String toString() {
    return schema + "." + name;
  }
}
