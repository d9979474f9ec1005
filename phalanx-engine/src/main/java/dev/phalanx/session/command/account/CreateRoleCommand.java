package dev.phalanx.session.command.account;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.account.Accounts;
import java.util.function.UnaryOperator;

/** CREATE ROLE. */
public record CreateRoleCommand(Statement.CreateRole create) implements AccountCommand {
  private static final ErrorCode NAME_IN_USE = new ErrorCode(1921);

  @Override
  public UnaryOperator<Accounts> prepare(Invocation invocation) {
    Name name = create.role();
    return accounts -> {
      if (accounts.isFree(name.text())) {
        return accounts.withNewRole(name.text());
      }
      if (create.ifNotExists()) {
        return accounts;
      }
      throw NAME_IN_USE.error(
          "role name " + name + " conflicts with another user or role name", name.position());
    };
  }
}
