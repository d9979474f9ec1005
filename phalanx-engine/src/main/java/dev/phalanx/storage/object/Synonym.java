package dev.phalanx.storage.object;

import dev.phalanx.storage.catalog.CatalogObject;
import dev.phalanx.storage.catalog.ObjectName;
import java.util.Map;

/** Another name for an object, which need not exist. A public one is in {@link Schemas#PUBLIC}. */
public record Synonym(ObjectName name, ObjectName target) implements SchemaObject {
  static Synonym read(ObjectName name, CatalogObject stored) {
    return new Synonym(
        name, new ObjectName(stored.required("target_schema"), stored.required("target_name")));
  }

  @Override
  public Kind kind() {
    return Kind.SYNONYM;
  }

  @Override
  public Map<String, String> properties() {
    return Map.of("target_schema", target.schema(), "target_name", target.name());
  }
}
