package dev.phalanx.storage.account;

import dev.phalanx.storage.catalog.CatalogObject;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.catalog.TableDefinition;
import dev.phalanx.storage.object.SchemaObject;
import dev.phalanx.storage.object.Schemas;
import java.util.List;
import java.util.stream.Stream;

/**
 * A table or another object of a schema, as far as privileges are concerned.
 *
 * @param grants the key of its {@link Grants}
 */
public record Securable(Kind kind, ObjectName name, CatalogObject.Key grants) {
  public enum Kind {
    TABLE,
    /** Only one session knows it, and may do anything to it. */
    PRIVATE_TABLE,
    VIEW,
    SEQUENCE,
    SYNONYM,
    PUBLIC_SYNONYM;

    /** What can be done to one that exists. Whoever may do any of it may know of the object. */
    List<Deed> deeds() {
      return switch (this) {
        case TABLE ->
            withRows(
                Deed.ANALYZE,
                Deed.ALTER_TABLE,
                Deed.DROP_TABLE,
                Deed.CREATE_INDEX,
                Deed.ALTER_INDEX,
                Deed.DROP_INDEX);
        case VIEW -> withRows(Deed.CREATE_VIEW, Deed.ALTER_VIEW, Deed.DROP_VIEW);
        case SEQUENCE -> List.of(Deed.DRAW, Deed.ALTER_SEQUENCE, Deed.DROP_SEQUENCE);
        case SYNONYM -> List.of(Deed.CREATE_SYNONYM, Deed.ALTER_SYNONYM, Deed.DROP_SYNONYM);
        case PRIVATE_TABLE, PUBLIC_SYNONYM -> List.of();
      };
    }

    /** These, and what can be done to anything that has rows. */
    private static List<Deed> withRows(Deed... own) {
      return Stream.concat(
              Stream.of(
                  Deed.QUERY,
                  Deed.INSERT,
                  Deed.UPDATE,
                  Deed.DELETE,
                  Deed.LOCK,
                  Deed.REFER,
                  Deed.COMMENT),
              Stream.of(own))
          .toList();
    }
  }

  public static Securable of(TableDefinition table) {
    return new Securable(
        table.lifetime().isPrivate() ? Kind.PRIVATE_TABLE : Kind.TABLE,
        table.fullName(),
        Grants.onTable(table));
  }

  public static Securable of(SchemaObject object) {
    ObjectName name = object.name();
    Kind kind =
        switch (object.kind()) {
          case EXTERNAL_TABLE -> Kind.TABLE;
          case VIEW -> Kind.VIEW;
          case SEQUENCE -> Kind.SEQUENCE;
          case SYNONYM -> name.schema().equals(Schemas.PUBLIC) ? Kind.PUBLIC_SYNONYM : Kind.SYNONYM;
        };
    return new Securable(kind, name, Grants.onObject(name));
  }

  /** What can be granted on it, and so what ALL stands for. */
  public List<Privilege> privileges() {
    return switch (kind) {
      case TABLE ->
          List.of(
              Privilege.SELECT,
              Privilege.READ,
              Privilege.INSERT,
              Privilege.UPDATE,
              Privilege.DELETE,
              Privilege.ALTER,
              Privilege.INDEX,
              Privilege.REFERENCES);
      case VIEW ->
          List.of(
              Privilege.SELECT,
              Privilege.READ,
              Privilege.INSERT,
              Privilege.UPDATE,
              Privilege.DELETE,
              Privilege.REFERENCES);
      case SEQUENCE -> List.of(Privilege.SELECT, Privilege.ALTER);
      case PRIVATE_TABLE, SYNONYM, PUBLIC_SYNONYM -> List.of();
    };
  }
}
