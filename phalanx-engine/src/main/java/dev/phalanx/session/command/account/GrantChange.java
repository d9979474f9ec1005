package dev.phalanx.session.command.account;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.Store;
import dev.phalanx.storage.account.Accounts;
import dev.phalanx.storage.account.Grants;
import dev.phalanx.storage.account.Privilege;
import dev.phalanx.storage.account.User;
import dev.phalanx.storage.catalog.CatalogObject;
import java.util.List;
import java.util.function.Predicate;

/**
 * What GRANT or REVOKE does to the grants on one thing, whatever that is.
 *
 * @param place names that thing after a privilege in a message, as {@code " on directory D"} does
 * @param grantor as {@link Grants} has it. The owner revokes a privilege whoever has granted it
 */
record GrantChange(
    Statement.Privileges statement,
    boolean grants,
    CatalogObject.Key key,
    String place,
    String grantor) {
  private static final ErrorCode GRANT_OPTION_TO_ROLE = new ErrorCode(1926);
  private static final ErrorCode NOT_FOR_ROLES = new ErrorCode(1931);
  private static final ErrorCode NOT_GRANTED = new ErrorCode(1927);
  private static final ErrorCode SYSTEM_NOT_GRANTED = new ErrorCode(1952);

  /** For one privilege as it is written, which may be ALL, and those that it stands for. */
  Accounts apply(Accounts accounts, Name written, List<Privilege> meant, boolean isGrantable) {
    Grants changed = Grants.of(accounts.objects(), key);
    for (Name name : statement.grantees()) {
      if (!grants) {
        changed = revoke(changed, written, meant, name, AccountCommand.grantee(accounts, name));
      } else if (!name.text().equals(Store.SCHEMA)) {
        String grantee = AccountCommand.grantee(accounts, name);
        requireUsable(accounts, name, meant);
        boolean isRole = accounts.role(name.text()).isPresent();
        for (Privilege each : isRole ? forRole(name, meant, isGrantable) : meant) {
          changed = changed.with(new Grants.Grant(each, grantee, grantor, isGrantable));
        }
      }
    }
    return new Accounts(changed.storedIn(accounts.objects()));
  }

  private Grants revoke(
      Grants before, Name written, List<Privilege> meant, Name name, String grantee) {
    Predicate<Grants.Grant> revoked =
        grant ->
            meant.contains(grant.privilege())
                && grant.grantee().equals(grantee)
                && (grantor.equals(Grants.OWNER) || grant.grantor().equals(grantor));
    if (before.all().stream().noneMatch(revoked)) {
      boolean isSystem = meant.stream().anyMatch(Privilege::isSystem);
      throw (isSystem ? SYSTEM_NOT_GRANTED : NOT_GRANTED)
          .error(
              "%s%s is not granted to %s%s; %s lists the grants"
                  .formatted(
                      written.text(),
                      place,
                      name,
                      grantor.equals(Grants.OWNER) ? "" : " by you",
                      !isSystem
                          ? "DBA_TAB_PRIVS"
                          : place.isEmpty() ? "DBA_SYS_PRIVS" : "DBA_SCHEMA_PRIVS"),
              name.position());
    }
    return before.without(revoked);
  }

  /** A grant must not promise what will be refused. */
  private static void requireUsable(Accounts accounts, Name grantee, List<Privilege> meant) {
    List<Privilege> reading =
        List.of(
            Privilege.SELECT,
            Privilege.READ,
            Privilege.SELECT_ANY_TABLE,
            Privilege.READ_ANY_TABLE,
            Privilege.SELECT_ANY_SEQUENCE);
    if (!reading.containsAll(meant)
        && accounts.user(grantee.text()).filter(User::isReadOnly).isPresent()) {
      throw ErrorCode.UNIMPLEMENTED.error(
          "unimplemented feature: "
              + grantee
              + " has the role READ_ONLY, to which a grant makes no exception; revoke that role",
          grantee.position());
    }
  }

  /**
   * As in Oracle, a role gets nothing on which lasting things rest, as they would outlive the
   * membership of their maker. ALL leaves those privileges out.
   */
  private static List<Privilege> forRole(Name role, List<Privilege> meant, boolean isGrantable) {
    if (isGrantable) {
      throw GRANT_OPTION_TO_ROLE.error(
          "cannot GRANT to the role " + role + " WITH GRANT OPTION; grant to users",
          role.position());
    }
    List<Privilege> allowed =
        meant.stream()
            .filter(each -> each != Privilege.INDEX && each != Privilege.REFERENCES)
            .toList();
    if (allowed.isEmpty()) {
      throw NOT_FOR_ROLES.error(
          "cannot grant INDEX or REFERENCES to the role " + role + "; grant it to users",
          role.position());
    }
    return allowed;
  }
}
