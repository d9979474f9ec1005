package dev.phalanx.session.object;

import dev.phalanx.monitor.view.SystemViews;
import dev.phalanx.storage.Snapshot;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.account.Clearance;
import dev.phalanx.storage.account.Securable;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.object.SchemaObject;
import dev.phalanx.storage.object.Schemas;
import dev.phalanx.storage.source.RowsSource;
import java.util.Optional;

/** What a name stood for in a snapshot. A plan is valid while all of its lookups give the same. */
public record Lookup(ObjectName name, Optional<Table> table, Optional<SchemaObject> object)
    implements Dependency {
  public static Lookup of(Snapshot snapshot, ObjectName name) {
    Optional<Table> table = snapshot.table(name);
    return new Lookup(
        name,
        table,
        table.isPresent() ? Optional.empty() : SchemaObject.find(snapshot.objects(), name));
  }

  @Override
  public boolean isValidIn(Snapshot snapshot) {
    return equals(of(snapshot, name));
  }

  /** The same, except that a table may have any rows. */
  public Dependency ignoringRows() {
    return table.isPresent() ? new OnDefinition(name, table.get().definition()) : this;
  }

  /** Empty for what does not exist, and for what belongs to the system. */
  public Optional<Securable> securable() {
    return table.map(found -> Securable.of(found.definition())).or(() -> object.map(Securable::of));
  }

  /** Whether it may be known what the name stands for, or that it stands for nothing. */
  public boolean isSeenWith(Clearance clearance) {
    return clearance.isUnlimited()
        || isSystem()
        || securable().map(clearance::sees).orElseGet(() -> clearance.owns(name.schema()));
  }

  /** The same, or else as if nothing had the name. */
  public Lookup seenWith(Clearance clearance) {
    return isSeenWith(clearance) ? this : new Lookup(name, Optional.empty(), Optional.empty());
  }

  public boolean isSystem() {
    return name.schema().equals(Schemas.SYSTEM);
  }

  public boolean exists() {
    return isSystem()
        ? name.name().equals(RowsSource.DUAL.name()) || SystemViews.named(name.name()).isPresent()
        : table.isPresent() || object.isPresent();
  }

  public <T extends SchemaObject> Optional<T> as(Class<T> type) {
    return object.filter(type::isInstance).map(type::cast);
  }
}
