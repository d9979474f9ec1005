package dev.phalanx.session.command.control;

import dev.phalanx.data.ErrorCode;
import dev.phalanx.runtime.Parameter;
import dev.phalanx.session.command.common.Command;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.result.Action;
import dev.phalanx.session.result.Result;
import dev.phalanx.sql.tree.Statement;

/** ALTER SYSTEM SET. The values last until the database closes. */
public record AlterSystemCommand(Statement.AlterSystem alter) implements Command {
  private static final ErrorCode NO_PARAMETER_FILE = new ErrorCode(32001);

  @Override
  public Result execute(Invocation invocation) {
    if (alter.scope() != null && alter.scope() != Statement.Scope.MEMORY) {
      throw NO_PARAMETER_FILE.error(
          "there is no parameter file to write to; leave out SCOPE, and the value lasts until the database closes");
    }
    invocation
        .session()
        .database()
        .alter(Assignments.check(alter.settings(), Parameter.Scope.SYSTEM));
    return new Result.Done(Action.ALTER_SYSTEM);
  }
}
