package dev.phalanx.storage.catalog;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** When a table or an object was created and last defined. Version 1 recorded neither. */
public record DdlTimes(Optional<LocalDateTime> created, Optional<LocalDateTime> defined) {
  public static final DdlTimes UNKNOWN = new DdlTimes(Optional.empty(), Optional.empty());

  private static final String CREATED = "created";
  private static final String DEFINED = "defined";

  public static DdlTimes createdNow() {
    Optional<LocalDateTime> now = UNKNOWN.definedNow().defined;
    return new DdlTimes(now, now);
  }

  public static DdlTimes of(Attributes table) {
    return new DdlTimes(
        table.get(Attributes.Name.CREATED).map(LocalDateTime::parse),
        table.get(Attributes.Name.DEFINED).map(LocalDateTime::parse));
  }

  public static DdlTimes of(CatalogObject object) {
    return new DdlTimes(
        object.property(CREATED).map(LocalDateTime::parse),
        object.property(DEFINED).map(LocalDateTime::parse));
  }

  public DdlTimes definedNow() {
    LocalDateTime now = LocalDateTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.SECONDS);
    return new DdlTimes(created, Optional.of(now));
  }

  public TableDefinition stamp(TableDefinition table) {
    return table.withAttributes(
        table
            .attributes()
            .with(Attributes.Name.CREATED, created.map(Object::toString).orElse(""))
            .with(Attributes.Name.DEFINED, defined.map(Object::toString).orElse("")));
  }

  /** Times that the object already has stay. */
  public CatalogObject stamp(CatalogObject object) {
    Map<String, String> properties = new HashMap<>(object.properties());
    created.ifPresent(time -> properties.putIfAbsent(CREATED, time.toString()));
    defined.ifPresent(time -> properties.putIfAbsent(DEFINED, time.toString()));
    return new CatalogObject(object.key(), properties);
  }
}
