package dev.phalanx.storage.object;

import dev.phalanx.storage.Store;
import java.util.List;

/**
 * Where a name without a schema is looked for: in this schema, and then among the public synonyms.
 *
 * @param seesDefault whether the objects of the default schema then count as public too
 */
public record SearchPath(String schema, boolean seesDefault) {
  /** For the sequences that the defaults of a table in this schema name. */
  public static SearchPath ofDefaults(String schema) {
    return new SearchPath(schema, true);
  }

  public List<String> schemas() {
    return seesDefault
        ? List.of(schema, Schemas.PUBLIC, Store.SCHEMA)
        : List.of(schema, Schemas.PUBLIC);
  }
}
