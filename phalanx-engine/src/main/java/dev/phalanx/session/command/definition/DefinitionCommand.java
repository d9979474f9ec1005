package dev.phalanx.session.command.definition;

import dev.phalanx.session.command.common.Command;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.session.state.SessionState;
import dev.phalanx.storage.account.Role;

/** DDL. As in Oracle, it first commits the open transaction, even if it then fails. */
public interface DefinitionCommand extends Command {
  /** Makes the change, which commits by itself. */
  Result define(Invocation invocation, SessionCatalog catalog);

  /** Whether it is about a table that only this session knows, and so commits nothing. */
  default boolean isPrivate(SessionState session) {
    return false;
  }

  @Override
  default Result execute(Invocation invocation) {
    SessionState session = invocation.session();
    session.authority().require(Role.RESOURCE, "DDL");
    if (!isPrivate(session)) {
      session.commit();
    }
    try (SessionCatalog catalog = new SessionCatalog(session)) {
      Result result = define(invocation, catalog);
      session.database().discardStalePlans();
      invocation.store().sequences().forgetDropped();
      return result;
    }
  }
}
