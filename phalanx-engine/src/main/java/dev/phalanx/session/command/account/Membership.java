package dev.phalanx.session.command.account;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.storage.Store;
import dev.phalanx.storage.account.Accounts;
import dev.phalanx.storage.account.CreatedRole;
import dev.phalanx.storage.account.Role;
import dev.phalanx.storage.account.User;

/** What GRANT or REVOKE of a role does for one grantee. */
record Membership(Name grantee, boolean grants) {
  private static final ErrorCode CIRCULAR = new ErrorCode(1934);
  private static final ErrorCode NOT_GRANTED = new ErrorCode(1951);

  /** Of a role that every database has. Only users have those, and all start with two of them. */
  Accounts in(Role role, Accounts accounts) {
    if (grants && grantee.text().equals(Store.SCHEMA) && role != Role.READ_ONLY) {
      return accounts;
    }
    if (accounts.role(grantee.text()).isPresent()) {
      if (grants && (role == Role.CONNECT || role == Role.RESOURCE)) {
        return accounts;
      }
      throw ErrorCode.UNIMPLEMENTED.error(
          "unimplemented feature: %s goes to users, and not to the role %s"
              .formatted(role, grantee),
          grantee.position());
    }
    User user = AccountCommand.user(accounts, grantee);
    requireGranted(user.isGranted(role), role.name());
    return accounts.with(user.withRole(role, grants));
  }

  Accounts in(CreatedRole role, Accounts accounts) {
    if (grants && grantee.text().equals(Store.SCHEMA)) {
      return accounts;
    }
    String member = AccountCommand.grantee(accounts, grantee);
    requireGranted(role.hasMember(member), role.name());
    if (grants
        && accounts.role(grantee.text()).isPresent()
        && accounts.withRolesOf(role.grantee()).contains(member)) {
      throw CIRCULAR.error(
          "circular role grant: %s would be a member of itself".formatted(grantee),
          grantee.position());
    }
    return accounts.with(grants ? role.withMember(member) : role.withoutMember(member));
  }

  private void requireGranted(boolean isGranted, String role) {
    if (!grants && !isGranted) {
      throw NOT_GRANTED.error("role " + role + " is not granted to " + grantee.text());
    }
  }
}
