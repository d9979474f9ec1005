package dev.phalanx.session.command.account;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.session.account.Doorkeeper;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.account.Accounts;
import dev.phalanx.storage.account.Grants;
import dev.phalanx.storage.account.User;
import java.util.function.UnaryOperator;

/** DROP USER. */
public record DropUserCommand(Statement.DropUser drop) implements AccountCommand {
  private static final ErrorCode CONNECTED = new ErrorCode(1940);

  @Override
  public UnaryOperator<Accounts> prepare(Invocation invocation) {
    Doorkeeper doorkeeper = invocation.session().database().doorkeeper();
    UnaryOperator<Accounts> change =
        accounts -> {
          if (drop.ifExists() && accounts.user(drop.user().text()).isEmpty()) {
            return accounts;
          }
          User user = AccountCommand.user(accounts, drop.user());
          if (doorkeeper.sessionsOf(user.name()) > 0) {
            throw CONNECTED.error(
                "cannot drop a user that is currently connected; close or kill the sessions of "
                    + drop.user());
          }
          return accounts.withoutGrantee(Grants.grantee(user)).without(user.object());
        };
    // The objects go first, once the user is known to be one that can be dropped.
    Accounts before = new Accounts(invocation.store().objects());
    if (!change.apply(before).equals(before)) {
      invocation.store().dropSchema(drop.user().text(), drop.cascade());
    }
    return change;
  }
}
