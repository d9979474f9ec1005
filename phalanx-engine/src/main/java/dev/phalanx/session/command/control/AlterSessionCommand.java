package dev.phalanx.session.command.control;

import dev.phalanx.runtime.Parameter;
import dev.phalanx.session.command.common.Command;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.parameter.Assignments;
import dev.phalanx.session.result.Action;
import dev.phalanx.session.result.Result;
import dev.phalanx.sql.tree.Statement;

/** ALTER SESSION SET. */
public record AlterSessionCommand(Statement.AlterSession alter) implements Command {
  @Override
  public Result execute(Invocation invocation) {
    invocation.session().alter(Assignments.check(alter.settings(), Parameter.Scope.SESSION));
    return new Result.Done(Action.ALTER_SESSION);
  }
}
