package dev.phalanx.session.command.account;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.session.account.Authority;
import dev.phalanx.session.command.common.Command;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.SessionState;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.storage.Store;
import dev.phalanx.storage.account.Accounts;
import dev.phalanx.storage.account.Grants;
import dev.phalanx.storage.account.ResourceProfile;
import dev.phalanx.storage.account.Role;
import dev.phalanx.storage.account.User;
import java.util.function.UnaryOperator;

/** A change of users, roles or profiles. It is for DBAs, and like all DDL it first commits. */
interface AccountCommand extends Command {
  ErrorCode NO_SUCH_GRANTEE = new ErrorCode(1917);
  ErrorCode NO_SUCH_ROLE = new ErrorCode(1919);
  ErrorCode NO_SUCH_USER = new ErrorCode(1918);
  ErrorCode NO_SUCH_PROFILE = new ErrorCode(2380);
  ErrorCode IS_OWNER = new ErrorCode(28050);

  /** Does whatever is slow, and gives the change itself, during which nothing else commits. */
  UnaryOperator<Accounts> prepare(Invocation invocation);

  default void authorize(Authority authority) {
    authority.require(Role.DBA, "managing users, profiles and privileges");
  }

  @Override
  default Result execute(Invocation invocation) {
    SessionState session = invocation.session();
    authorize(session.authority());
    session.commit();
    session.database().doorkeeper().change(prepare(invocation));
    return Result.DONE;
  }

  static User user(Accounts accounts, Name name) {
    if (name.text().equals(Store.SCHEMA)) {
      throw IS_OWNER.error(
          name + " is the database's owner, which cannot be changed or dropped", name.position());
    }
    return accounts
        .user(name.text())
        .orElseThrow(() -> NO_SUCH_USER.error("user " + name + " does not exist", name.position()));
  }

  /** What stands in grants for the user, the role or PUBLIC. */
  static String grantee(Accounts accounts, Name name) {
    if (name.text().equals(Store.SCHEMA)) {
      return Grants.grantee(user(accounts, name));
    }
    return accounts
        .grantee(name.text())
        .orElseThrow(() ->
            NO_SUCH_GRANTEE.error("user or role " + name + " does not exist", name.position()));
  }

  static ResourceProfile profile(Accounts accounts, Name name) {
    return accounts
        .profile(name.text())
        .orElseThrow(
            () -> NO_SUCH_PROFILE.error("profile " + name + " does not exist", name.position()));
  }
}
