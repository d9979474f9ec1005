package dev.phalanx.session.command;

import dev.phalanx.session.result.Action;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.SessionState;
import dev.phalanx.sql.tree.Name;
import java.util.function.Consumer;

/** COMMIT, ROLLBACK and savepoints. */
record TransactionCommand(Action action, Consumer<SessionState> step) implements Command {
  static final Command COMMIT = new TransactionCommand(Action.COMMIT, SessionState::commit);
  static final Command ROLLBACK = new TransactionCommand(Action.ROLLBACK, SessionState::rollback);

  static Command savepoint(Name name) {
    return new TransactionCommand(
        Action.SAVEPOINT, session -> session.transaction().setSavepoint(name.text()));
  }

  static Command rollbackTo(Name savepoint) {
    return new TransactionCommand(Action.ROLLBACK, session -> session.rollbackTo(savepoint.text()));
  }

  @Override
  public Result execute(Invocation invocation) {
    step.accept(invocation.session());
    return new Result.Done(action);
  }
}
