package dev.phalanx.storage.account;

import dev.phalanx.storage.Store;
import dev.phalanx.storage.account.ResourceProfile.Resource;
import dev.phalanx.storage.catalog.CatalogObject;
import dev.phalanx.storage.catalog.CatalogObjects;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The users, roles and profiles among a database's objects. Its owner is not one of those users.
 */
public record Accounts(CatalogObjects objects) {
  /** Holds the last id that was given out, and so stays when every user has been dropped. */
  private static final CatalogObject.Key USER_IDS =
      new CatalogObject.Key("USER IDS", CatalogObject.NO_SCHEMA, "LAST");

  private static final CatalogObject.Key ROLE_IDS =
      new CatalogObject.Key("ROLE IDS", CatalogObject.NO_SCHEMA, "LAST");

  /** Holds the owner's password, once it has one. */
  private static final CatalogObject.Key OWNER =
      new CatalogObject.Key("OWNER", CatalogObject.NO_SCHEMA, Store.SCHEMA);

  private static final String ID = "id";
  private static final Set<String> RESERVED =
      Set.of(Store.SCHEMA, "SYS", Grants.PUBLIC, "CONNECT", "RESOURCE", "DBA", "READ_ONLY");

  /** A DBA, of whom nothing can be changed but the password that clients of a server need. */
  public User owner() {
    return new User(objects.find(OWNER).orElse(new CatalogObject(OWNER, Map.of())))
        .withRole(Role.DBA, true);
  }

  public Optional<User> userOrOwner(String name) {
    return name.equals(Store.SCHEMA) ? Optional.of(owner()) : user(name);
  }

  public Optional<User> user(String name) {
    return objects.find(User.key(name)).map(User::new);
  }

  public List<User> users() {
    return objects.ofKind(User.KIND).stream().map(User::new).toList();
  }

  public Optional<CreatedRole> role(String name) {
    return objects.find(CreatedRole.key(name)).map(CreatedRole::new);
  }

  public List<CreatedRole> roles() {
    return objects.ofKind(CreatedRole.KIND).stream().map(CreatedRole::new).toList();
  }

  /** Whether a new user or role can have that name. */
  public boolean isFree(String name) {
    return !RESERVED.contains(name) && grantee(name).isEmpty();
  }

  /** What stands in {@link Grants} for the user, the role or PUBLIC. */
  public Optional<String> grantee(String name) {
    return name.equals(Grants.PUBLIC)
        ? Optional.of(name)
        : user(name).map(Grants::grantee).or(() -> role(name).map(CreatedRole::grantee));
  }

  /** The names of all grantees. */
  public Map<String, String> granteeNames() {
    Map<String, String> names = new HashMap<>(Map.of(Grants.PUBLIC, Grants.PUBLIC));
    users().forEach(user -> names.put(Grants.grantee(user), user.name()));
    roles().forEach(role -> names.put(role.grantee(), role.name()));
    return names;
  }

  /** The grantees whose grants reach the user or role of that name. */
  public Set<String> granteesFor(String name) {
    return withRolesOf(Grants.PUBLIC, grantee(name).orElse(Grants.PUBLIC));
  }

  /** Those grantees, and the roles that they have directly or through other roles. */
  public Set<String> withRolesOf(String... grantees) {
    Set<String> all = new HashSet<>(List.of(grantees));
    List<CreatedRole> roles = roles();
    for (int known = 0; known < all.size(); ) {
      known = all.size();
      for (CreatedRole role : roles) {
        if (all.stream().anyMatch(role::hasMember)) {
          all.add(role.grantee());
        }
      }
    }
    return all;
  }

  /** By a grant that reaches the user, or because the user is a DBA. */
  public boolean allows(User user, Privilege privilege, Grants grants) {
    return user.isGranted(Role.DBA) || grants.reach(granteesFor(user.name()), privilege);
  }

  /** Zero if the database has never had a user. */
  public long lastUserId() {
    return lastId(USER_IDS);
  }

  /** The default profile exists before anything is stored of it. */
  public Optional<ResourceProfile> profile(String name) {
    Optional<ResourceProfile> stored =
        objects.find(ResourceProfile.key(name)).map(ResourceProfile::new);
    return stored.isEmpty() && name.equals(ResourceProfile.DEFAULT)
        ? Optional.of(ResourceProfile.create(name))
        : stored;
  }

  public List<ResourceProfile> profiles() {
    return Stream.concat(
            Stream.of(ResourceProfile.DEFAULT),
            objects.ofKind(ResourceProfile.KIND).stream().map(CatalogObject::name))
        .distinct()
        .flatMap(name -> profile(name).stream())
        .toList();
  }

  public SessionLimits limitsOf(User user) {
    String profile = user.profile();
    return new SessionLimits(
        profile,
        limit(profile, Resource.CPU_PER_CALL)
            .map(hundredths -> Duration.ofMillis(10L * hundredths)),
        limit(profile, Resource.PARALLEL_DEGREE_LIMIT),
        limit(profile, Resource.SESSIONS_PER_USER));
  }

  public Accounts with(User user) {
    return new Accounts(objects.with(user.object())).withIdsUpTo(USER_IDS, user.id());
  }

  public Accounts withNewRole(String name) {
    long id = lastId(ROLE_IDS) + 1;
    return with(CreatedRole.create(name, id)).withIdsUpTo(ROLE_IDS, id);
  }

  public Accounts with(CreatedRole role) {
    return new Accounts(objects.with(role.object()));
  }

  /** Without any grant to that grantee or by them, be it of a privilege or of a role. */
  public Accounts withoutGrantee(String grantee) {
    Accounts rest = new Accounts(Grants.withoutGrantee(objects, grantee));
    for (CreatedRole role : roles()) {
      rest = rest.with(role.withoutMember(grantee));
    }
    return rest;
  }

  public Accounts withOwnerPassword(PasswordHash password) {
    return new Accounts(objects.with(owner().withPassword(password).object()));
  }

  public Accounts with(ResourceProfile profile) {
    return new Accounts(objects.with(profile.object()));
  }

  public Accounts without(CatalogObject object) {
    return new Accounts(objects.without(object.key()));
  }

  private long lastId(CatalogObject.Key series) {
    return objects.find(series).flatMap(ids -> ids.property(ID)).map(Long::valueOf).orElse(0L);
  }

  private Accounts withIdsUpTo(CatalogObject.Key series, long id) {
    String lastId = String.valueOf(Math.max(lastId(series), id));
    return new Accounts(objects.with(new CatalogObject(series, Map.of(ID, lastId))));
  }

  private Optional<Integer> limit(String profile, Resource resource) {
    String limit = profile(profile).orElseThrow().limit(resource);
    return switch (limit) {
      case ResourceProfile.DEFAULT -> limit(ResourceProfile.DEFAULT, resource);
      case ResourceProfile.UNLIMITED -> Optional.empty();
      default -> Optional.of(Integer.valueOf(limit));
    };
  }
}
