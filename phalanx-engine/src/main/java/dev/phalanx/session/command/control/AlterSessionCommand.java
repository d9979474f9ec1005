package dev.phalanx.session.command.control;

import dev.phalanx.runtime.Parameter;
import dev.phalanx.runtime.Settings;
import dev.phalanx.session.command.common.Command;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.parameter.Assignments;
import dev.phalanx.session.result.Action;
import dev.phalanx.session.result.Result;
import dev.phalanx.sql.tree.Statement;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** ALTER SESSION SET, of parameters and of CURRENT_SCHEMA. */
public record AlterSessionCommand(Statement.AlterSession alter) implements Command {
  @Override
  public Result execute(Invocation invocation) {
    Map<Boolean, List<Statement.Setting>> isSchema =
        alter.settings().stream()
            .collect(
                Collectors.partitioningBy(
                    setting -> setting.name().text().equals("CURRENT_SCHEMA")));
    Settings changes =
        Assignments.check(isSchema.getOrDefault(false, List.of()), Parameter.Scope.SESSION);
    isSchema
        .getOrDefault(true, List.of())
        .forEach(setting -> invocation.session().objects().setCurrentSchema(setting.value()));
    invocation.session().alter(changes);
    return new Result.Done(Action.ALTER_SESSION);
  }
}
