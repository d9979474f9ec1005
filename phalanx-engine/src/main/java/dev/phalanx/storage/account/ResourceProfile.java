package dev.phalanx.storage.account;

import dev.phalanx.storage.catalog.CatalogObject;
import java.util.Map;

/**
 * A named set of limits. Each is a number, UNLIMITED, or DEFAULT for that of the default profile.
 */
public record ResourceProfile(CatalogObject object) {
  public static final String DEFAULT = "DEFAULT";
  public static final String UNLIMITED = "UNLIMITED";

  static final String KIND = "PROFILE";

  /** What a profile can limit. The names are part of the file format. */
  public enum Resource {
    /** Hundredths of a second, of all the processes of a statement together. */
    CPU_PER_CALL,
    PARALLEL_DEGREE_LIMIT,
    SESSIONS_PER_USER
  }

  /** One that sets no limit. */
  public static ResourceProfile create(String name) {
    return new ResourceProfile(new CatalogObject(key(name), Map.of()));
  }

  static CatalogObject.Key key(String name) {
    return new CatalogObject.Key(KIND, CatalogObject.NO_SCHEMA, name);
  }

  public String name() {
    return object.name();
  }

  public String limit(Resource resource) {
    String limit = object.property(resource.name()).orElse(DEFAULT);
    return limit.equals(DEFAULT) && name().equals(DEFAULT) ? UNLIMITED : limit;
  }

  public ResourceProfile withLimit(Resource resource, String limit) {
    return new ResourceProfile(object.with(resource.name(), limit));
  }
}
