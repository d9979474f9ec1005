package dev.phalanx.storage.account;

import dev.phalanx.storage.catalog.CatalogObject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The entry that CREATE ROLE makes: a grantee, whose {@link Grants} reach its members. It has a
 * property for each of them.
 */
public record CreatedRole(CatalogObject object) {
  static final String KIND = "ROLE";

  private static final String ID = "id";
  private static final String MEMBER = "member ";

  static CreatedRole create(String name, long id) {
    return new CreatedRole(new CatalogObject(key(name), Map.of(ID, String.valueOf(id))));
  }

  static CatalogObject.Key key(String name) {
    return new CatalogObject.Key(KIND, CatalogObject.NO_SCHEMA, name);
  }

  public String name() {
    return object.name();
  }

  /** What stands for it in grants, and among the members of other roles. */
  public String grantee() {
    return "R" + object.property(ID).orElseThrow();
  }

  /** The users, the roles and perhaps PUBLIC to which it is granted directly, as grantees. */
  public List<String> members() {
    return object.properties().keySet().stream()
        .filter(property -> property.startsWith(MEMBER))
        .map(property -> property.substring(MEMBER.length()))
        .toList();
  }

  public boolean hasMember(String grantee) {
    return object.property(MEMBER + grantee).isPresent();
  }

  public CreatedRole withMember(String grantee) {
    return new CreatedRole(object.with(MEMBER + grantee, "true"));
  }

  public CreatedRole withoutMember(String grantee) {
    Map<String, String> rest = new HashMap<>(object.properties());
    rest.remove(MEMBER + grantee);
    return new CreatedRole(new CatalogObject(object.key(), rest));
  }
}
