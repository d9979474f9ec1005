package dev.phalanx.storage.account;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.storage.Snapshot;
import dev.phalanx.storage.Store;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.catalog.CatalogObjects;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.object.SchemaObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a statement, or the text of a view in it, may do to the objects of schemas. It asks the
 * grants that are committed now, so an older snapshot does not keep what has been revoked.
 *
 * @param users the session's user, and then the owners of the views through which the statement has
 *     come here. Empty for a DBA's session, to which everything is allowed
 */
public record Clearance(Store store, List<String> users) {
  public static final ErrorCode INSUFFICIENT_PRIVILEGES = new ErrorCode(1031);

  public static Clearance unlimited(Store store) {
    return new Clearance(store, List.of());
  }

  /** That of a user, of a role or of {@link Grants#PUBLIC}. */
  public static Clearance of(Store store, String user) {
    return new Clearance(store, List.of(user));
  }

  public boolean isUnlimited() {
    return users.isEmpty();
  }

  /** For the text of a view in that schema. One without a user is the database owner's. */
  public Clearance through(String schema) {
    if (isUnlimited()) {
      return this;
    }
    List<String> longer = new ArrayList<>(users);
    longer.add(new Accounts(store.objects()).user(schema).isPresent() ? schema : Store.SCHEMA);
    return new Clearance(store, List.copyOf(longer));
  }

  /** Whether all in the schema is at the disposal of the last of the users. */
  public boolean owns(String schema) {
    return isUnlimited() || holder(users.getLast()).owns(schema);
  }

  /** Whether the object's existence and definition may be known. */
  public boolean sees(Securable object) {
    if (isUnlimited()
        || object.kind() == Securable.Kind.PRIVATE_TABLE
        || object.kind() == Securable.Kind.PUBLIC_SYNONYM) {
      return true;
    }
    Holder holder = holder(users.getLast());
    return object.kind().deeds().stream().anyMatch(deed -> holder.may(deed, object));
  }

  /** The tables that it sees. */
  public List<Table> tablesIn(Snapshot snapshot) {
    return snapshot.tables().stream()
        .filter(table -> sees(Securable.of(table.definition())))
        .toList();
  }

  /** The objects of that class that it sees. */
  public <T extends SchemaObject> List<T> objectsIn(Snapshot snapshot, Class<T> type) {
    return SchemaObject.all(snapshot.objects(), type).stream()
        .filter(object -> sees(Securable.of(object)))
        .toList();
  }

  public boolean allows(Deed deed, Securable object) {
    return lacking(deed, object) < 0;
  }

  /** Fails with ORA-01031, which tells that the object exists. */
  public void require(Deed deed, Securable object) {
    int lacking = lacking(deed, object);
    if (lacking < 0) {
      return;
    }
    Privilege privilege = deed.privileges().getFirst();
    if (lacking == users.size() - 1) {
      throw refusal(users.getLast(), privilege, object.name());
    }
    throw INSUFFICIENT_PRIVILEGES.error(
        "insufficient privileges: a view passes on %s on %s only if its owner %s has that WITH GRANT OPTION"
            .formatted(privilege.words(), object.name(), users.get(lacking + 1)));
  }

  /** For a deed that needs no object yet, or that is done to all of a schema. */
  public void requireIn(String schema, Deed deed) {
    if (!isUnlimited() && !holder(users.getLast()).mayIn(schema, deed)) {
      throw systemRefusal(users.getLast(), deed.privileges().getFirst(), "the schema " + schema);
    }
  }

  /** Goes after "does not exist", whether or not the object does, and so tells nothing of it. */
  public String doubt() {
    return isUnlimited()
        ? ""
        : ", or " + users.getLast() + " needs a GRANT on it from its owner or a DBA";
  }

  /**
   * The place of the user for whose lack the deed is refused, or else -1. A view's owner must be
   * allowed it, and so must the view's reader, unless that owner could grant it.
   */
  private int lacking(Deed deed, Securable object) {
    if (object.kind() == Securable.Kind.PRIVATE_TABLE) {
      return -1;
    }
    for (int place = users.size() - 1; place >= 0; place--) {
      Holder holder = holder(users.get(place));
      if (!holder.may(deed, object)) {
        return place;
      }
      if (place > 0 && holder.mayGrant(deed, object)) {
        break;
      }
    }
    return -1;
  }

  private static DatabaseException refusal(String user, Privilege privilege, ObjectName name) {
    return privilege.isSystem()
        ? systemRefusal(user, privilege, name.toString())
        : INSUFFICIENT_PRIVILEGES.error(
            "insufficient privileges: the owner of %s or a DBA can GRANT %s ON %s TO %s"
                .formatted(name, privilege.words(), name, user));
  }

  private static DatabaseException systemRefusal(String user, Privilege privilege, String subject) {
    return INSUFFICIENT_PRIVILEGES.error(
        "insufficient privileges: %s does not own %s, and so needs %s, which a DBA can grant"
            .formatted(user, subject, privilege.words()));
  }

  private Holder holder(String user) {
    CatalogObjects objects = store.objects();
    Accounts accounts = new Accounts(objects);
    return new Holder(objects, accounts.userOrOwner(user), accounts.granteesFor(user));
  }

  /** The privileges of one user or, without an account, those of a role or of everyone. */
  private record Holder(CatalogObjects objects, Optional<User> account, Set<String> grantees) {
    boolean owns(String schema) {
      return account
          .filter(user -> user.name().equals(schema) || user.isGranted(Role.DBA))
          .isPresent();
    }

    boolean may(Deed deed, Securable object) {
      return hasAny(deed, Grants.of(objects, object.grants()))
          || mayIn(object.name().schema(), deed);
    }

    boolean mayIn(String schema, Deed deed) {
      return owns(schema)
          || (deed == Deed.QUERY && account.filter(User::isReadOnly).isPresent())
          || hasAny(deed, Grants.of(objects, Grants.onSchema(schema)))
          || hasAny(deed, Grants.of(objects, Grants.ON_DATABASE));
    }

    boolean mayGrant(Deed deed, Securable object) {
      Grants grants = Grants.of(objects, object.grants());
      return owns(object.name().schema())
          || deed.privileges().stream().anyMatch(each -> grants.letGrant(grantee(), each));
    }

    private boolean hasAny(Deed deed, Grants grants) {
      return deed.privileges().stream().anyMatch(each -> grants.reach(grantees, each));
    }

    private String grantee() {
      return account.map(Grants::grantee).orElse(Grants.PUBLIC);
    }
  }
}
