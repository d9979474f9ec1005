package dev.phalanx.storage.account;

import dev.phalanx.storage.catalog.CatalogObject;
import dev.phalanx.storage.catalog.CatalogObjects;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.catalog.TableDefinition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Who has been granted what on one object, directory or schema, or on the database. Grants go by
 * the id of a user or a role, which is never given out again, so none passes to a later one of the
 * same name.
 *
 * <p>A property is named by a privilege and its grantee, and lists the grantors. A plus marks one
 * who gave the grant option: {@code "SELECT 7" = "0+ 3"}.
 */
public record Grants(CatalogObject object) {
  /** The grantee that stands for every user. */
  public static final String PUBLIC = "PUBLIC";

  /** The grantor that stands for the object's owner and for any DBA. */
  public static final String OWNER = "0";

  private static final String KIND = "GRANTS ON ";
  private static final String GRANTABLE = "+";

  public static final CatalogObject.Key ON_DATABASE = key("DATABASE", CatalogObject.NO_SCHEMA, "");

  public record Grant(Privilege privilege, String grantee, String grantor, boolean isGrantable) {
    /** Whether the other one was made on the strength of this. */
    private boolean supports(Grant other) {
      return isGrantable
          && privilege == other.privilege
          && (grantee.equals(PUBLIC) || grantee.equals(other.grantor));
    }
  }

  public static CatalogObject.Key onDirectory(String directory) {
    return key("DIRECTORY", CatalogObject.NO_SCHEMA, directory);
  }

  public static CatalogObject.Key onSchema(String schema) {
    return key("SCHEMA", CatalogObject.NO_SCHEMA, schema);
  }

  /** It goes by the table's id, and so outlasts a change of its name. */
  public static CatalogObject.Key onTable(TableDefinition table) {
    return key("TABLE", table.schema(), String.valueOf(table.id()));
  }

  /** For a view, a sequence or an external table. */
  public static CatalogObject.Key onObject(ObjectName name) {
    return key("OBJECT", name.schema(), name.name());
  }

  public static Grants of(CatalogObjects objects, CatalogObject.Key key) {
    return new Grants(objects.find(key).orElseGet(() -> new CatalogObject(key, Map.of())));
  }

  /** The objects without any grant to that grantee, or by them. */
  static CatalogObjects withoutGrantee(CatalogObjects objects, String id) {
    CatalogObjects kept = objects;
    for (CatalogObject stored : objects.all()) {
      if (stored.kind().startsWith(KIND)) {
        kept =
            new Grants(stored)
                .without(grant -> grant.grantee().equals(id) || grant.grantor().equals(id))
                .storedIn(kept);
      }
    }
    return kept;
  }

  /** What stands for this user, as a grantee and as a grantor. */
  public static String grantee(User user) {
    return String.valueOf(user.id());
  }

  /** Whether the privilege is granted to any of these. */
  boolean reach(Set<String> grantees, Privilege privilege) {
    Map<String, String> granted = object.properties();
    return !granted.isEmpty()
        && grantees.stream().anyMatch(each -> granted.containsKey(property(privilege, each)));
  }

  /** Whether that grantee or everyone has it with the grant option, which no role can have. */
  public boolean letGrant(String grantee, Privilege privilege) {
    return Stream.of(grantee, PUBLIC)
        .flatMap(each -> object.property(property(privilege, each)).stream())
        .anyMatch(grantors -> grantors.contains(GRANTABLE));
  }

  public List<Grant> all() {
    List<Grant> all = new ArrayList<>();
    object
        .properties()
        .forEach((property, grantors) -> {
          String[] parts = property.split(" ", 2);
          for (String grantor : grantors.split(" ", -1)) {
            all.add(
                new Grant(
                    Privilege.valueOf(parts[0]),
                    parts[1],
                    grantor.replace(GRANTABLE, ""),
                    grantor.endsWith(GRANTABLE)));
          }
        });
    all.sort(Comparator.comparing(Grant::grantee).thenComparing(Grant::privilege));
    return all;
  }

  /** A grant that is repeated without the grant option keeps it. */
  public Grants with(Grant grant) {
    Grant plain = new Grant(grant.privilege, grant.grantee, grant.grantor, false);
    Grant grantable = new Grant(grant.privilege, grant.grantee, grant.grantor, true);
    List<Grant> changed = new ArrayList<>(all());
    changed.remove(plain);
    if (!changed.contains(grantable)) {
      changed.add(grant);
    }
    return holding(changed);
  }

  /** Without those, and without all that then no longer lead back to the owner. */
  public Grants without(Predicate<Grant> revoked) {
    List<Grant> rest = new ArrayList<>(all());
    rest.removeIf(revoked);
    List<Grant> kept =
        new ArrayList<>(rest.stream().filter(grant -> grant.grantor.equals(OWNER)).toList());
    rest.removeIf(grant -> grant.grantor.equals(OWNER));
    for (int index = 0; index < kept.size(); index++) {
      Grant source = kept.get(index);
      kept.addAll(rest.stream().filter(source::supports).toList());
      rest.removeIf(source::supports);
    }
    return holding(kept);
  }

  /** The same grants, on what has that key. */
  public Grants movedTo(CatalogObject.Key key) {
    return new Grants(new CatalogObject(key, object.properties()));
  }

  public CatalogObjects storedIn(CatalogObjects objects) {
    return object.properties().isEmpty() ? objects.without(object.key()) : objects.with(object);
  }

  private Grants holding(List<Grant> grants) {
    Map<String, String> properties = new HashMap<>();
    for (Grant grant : grants) {
      properties.merge(
          property(grant.privilege, grant.grantee),
          grant.grantor + (grant.isGrantable ? GRANTABLE : ""),
          (earlier, later) -> earlier + " " + later);
    }
    return new Grants(new CatalogObject(object.key(), properties));
  }

  private static String property(Privilege privilege, String grantee) {
    return privilege.name() + " " + grantee;
  }

  private static CatalogObject.Key key(String subject, String schema, String name) {
    return new CatalogObject.Key(KIND + subject, schema, name);
  }
}
