package dev.phalanx.session.command.control;

import dev.phalanx.session.command.common.Command;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.result.Action;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.SessionState;
import dev.phalanx.sql.tree.Name;
import java.util.function.Consumer;

/** COMMIT, ROLLBACK and savepoints. */
public record TransactionCommand(Action action, Consumer<SessionState> step) implements Command {
  public static final Command COMMIT = new TransactionCommand(Action.COMMIT, SessionState::commit);
  public static final Command ROLLBACK =
      new TransactionCommand(Action.ROLLBACK, SessionState::rollback);

  public static Command start(boolean readOnly) {
    return new TransactionCommand(
        Action.SET_TRANSACTION, session -> session.transaction().start(readOnly));
  }

  public static Command savepoint(Name name) {
    return new TransactionCommand(
        Action.SAVEPOINT, session -> session.transaction().setSavepoint(name.text()));
  }

  public static Command rollbackTo(Name savepoint) {
    return new TransactionCommand(Action.ROLLBACK, session -> session.rollbackTo(savepoint.text()));
  }

  @Override
  public Result execute(Invocation invocation) {
    step.accept(invocation.session());
    return new Result.Done(action);
  }
}
