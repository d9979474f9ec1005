package dev.phalanx.session.command.account;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.value.Values;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.sql.tree.Name;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.account.Accounts;
import dev.phalanx.storage.account.User;
import java.time.LocalDateTime;
import java.util.function.UnaryOperator;

/** CREATE USER. */
public record CreateUserCommand(Statement.CreateUser create) implements AccountCommand {
  private static final ErrorCode NAME_IN_USE = new ErrorCode(1920);

  @Override
  public UnaryOperator<Accounts> prepare(Invocation invocation) {
    Name name = create.user();
    UserChange options = new UserChange(create.options());
    LocalDateTime now = Values.fromMicros(invocation.context().startMicros());
    return accounts -> {
      if (accounts.isFree(name.text())) {
        return options.apply(User.create(name.text(), accounts.lastUserId() + 1, now), accounts);
      }
      if (create.ifNotExists()) {
        return accounts;
      }
      throw NAME_IN_USE.error(
          "user name " + name + " conflicts with another user or role name", name.position());
    };
  }
}
