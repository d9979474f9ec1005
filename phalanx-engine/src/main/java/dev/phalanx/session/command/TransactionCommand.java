package dev.phalanx.session.command;

import dev.phalanx.session.result.Action;
import dev.phalanx.session.result.Result;

/** The two ends of a transaction. */
enum TransactionCommand implements Command {
  COMMIT {
    @Override
    public Result execute(Invocation invocation) {
      invocation.session().commit();
      return new Result.Done(Action.COMMIT);
    }
  },
  ROLLBACK {
    @Override
    public Result execute(Invocation invocation) {
      invocation.session().rollback();
      return new Result.Done(Action.ROLLBACK);
    }
  }
}
