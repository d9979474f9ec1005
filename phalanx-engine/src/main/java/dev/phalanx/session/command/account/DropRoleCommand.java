package dev.phalanx.session.command.account;

import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.account.Accounts;
import dev.phalanx.storage.account.CreatedRole;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** DROP ROLE, which takes from its members all that they had through it. */
public record DropRoleCommand(Statement.DropRole drop) implements AccountCommand {
  @Override
  public UnaryOperator<Accounts> prepare(Invocation invocation) {
    Name name = drop.role();
    return accounts -> {
      Optional<CreatedRole> role = accounts.role(name.text());
      if (role.isPresent()) {
        return accounts.withoutGrantee(role.get().grantee()).without(role.get().object());
      }
      if (drop.ifExists()) {
        return accounts;
      }
      throw NO_SUCH_ROLE.error("no role " + name + " has been created", name.position());
    };
  }
}
