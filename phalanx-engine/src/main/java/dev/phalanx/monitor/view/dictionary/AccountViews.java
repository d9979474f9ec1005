package dev.phalanx.monitor.view.dictionary;

import static dev.phalanx.monitor.view.ViewColumn.date;
import static dev.phalanx.monitor.view.ViewColumn.number;
import static dev.phalanx.monitor.view.ViewColumn.text;

import dev.phalanx.monitor.view.SystemView;
import dev.phalanx.monitor.view.ViewColumn;
import dev.phalanx.monitor.view.ViewContext;
import dev.phalanx.storage.account.Accounts;
import dev.phalanx.storage.account.CreatedRole;
import dev.phalanx.storage.account.ResourceProfile;
import dev.phalanx.storage.account.ResourceProfile.Resource;
import dev.phalanx.storage.account.Role;
import dev.phalanx.storage.account.User;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Users, their roles, and profiles. No view shows anything of a password. */
public final class AccountViews {
  private static final ViewColumn<User> USERNAME = text("USERNAME", 128, User::name);
  private static final ViewColumn<User> USER_ID = number("USER_ID", User::id);
  private static final ViewColumn<User> CREATED =
      date("CREATED", user -> user.created().orElse(null));

  public static final List<SystemView<?>> ALL =
      List.of(
          new SystemView<>("ALL_USERS", AccountViews::users, List.of(USERNAME, USER_ID, CREATED)),
          new SystemView<>(
              "DBA_USERS",
              AccountViews::users,
              List.of(
                  USERNAME,
                  USER_ID,
                  text("PASSWORD", 4000, _ -> null),
                  text("ACCOUNT_STATUS", 32, user -> user.isLocked() ? "LOCKED" : "OPEN"),
                  text("DEFAULT_TABLESPACE", 30, _ -> "USERS"),
                  text("TEMPORARY_TABLESPACE", 30, _ -> "TEMP"),
                  CREATED,
                  text("PROFILE", 128, User::profile),
                  text(
                      "AUTHENTICATION_TYPE",
                      8,
                      user -> user.password().isPresent() ? "PASSWORD" : "NONE"))),
          new SystemView<Granted>(
              "DBA_ROLE_PRIVS",
              AccountViews::grants,
              List.of(
                  text("GRANTEE", 128, Granted::grantee),
                  text("GRANTED_ROLE", 128, Granted::role))),
          new SystemView<Granted>(
              "USER_ROLE_PRIVS",
              AccountViews::ownGrants,
              List.of(
                  text("USERNAME", 128, Granted::grantee),
                  text("GRANTED_ROLE", 128, Granted::role))),
          new SystemView<String>(
              "DBA_ROLES", AccountViews::roles, List.of(text("ROLE", 128, name -> name))),
          new SystemView<String>(
              "SESSION_ROLES", AccountViews::ownRoles, List.of(text("ROLE", 128, name -> name))),
          new SystemView<Limit>(
              "DBA_PROFILES",
              AccountViews::limits,
              List.of(
                  text("PROFILE", 128, row -> row.profile().name()),
                  text("RESOURCE_NAME", 32, row -> row.resource().name()),
                  text("RESOURCE_TYPE", 8, _ -> "KERNEL"),
                  text("LIMIT", 257, row -> row.profile().limit(row.resource())))));

  private record Granted(String grantee, String role) {}

  private record Limit(ResourceProfile profile, Resource resource) {}

  private AccountViews() {}

  private static List<User> users(ViewContext context) {
    Accounts accounts = accounts(context);
    return Stream.concat(Stream.of(accounts.owner()), accounts.users().stream()).toList();
  }

  private static List<String> roles(ViewContext context) {
    return Stream.concat(
            Stream.of(Role.values()).map(Role::name),
            accounts(context).roles().stream().map(CreatedRole::name))
        .toList();
  }

  private static List<String> ownRoles(ViewContext context) {
    Accounts accounts = accounts(context);
    Set<String> grantees = accounts.granteesFor(context.dictionary().user());
    return Stream.concat(
            ownGrants(context).stream().map(Granted::role),
            accounts.roles().stream()
                .filter(role -> grantees.contains(role.grantee()))
                .map(CreatedRole::name))
        .distinct()
        .toList();
  }

  private static List<Granted> grants(ViewContext context) {
    List<Granted> grants = new ArrayList<>();
    for (User user : users(context)) {
      Stream.of(Role.values())
          .filter(user::isGranted)
          .forEach(role -> grants.add(new Granted(user.name(), role.name())));
    }
    Map<String, String> names = accounts(context).granteeNames();
    for (CreatedRole role : accounts(context).roles()) {
      role.members()
          .forEach(
              member -> grants.add(new Granted(names.getOrDefault(member, member), role.name())));
    }
    return grants;
  }

  private static List<Granted> ownGrants(ViewContext context) {
    return grants(context).stream()
        .filter(row -> row.grantee().equals(context.dictionary().user()))
        .toList();
  }

  private static List<Limit> limits(ViewContext context) {
    return accounts(context).profiles().stream()
        .flatMap(
            profile -> Stream.of(Resource.values()).map(resource -> new Limit(profile, resource)))
        .toList();
  }

  private static Accounts accounts(ViewContext context) {
    return new Accounts(context.snapshot().objects());
  }
}
