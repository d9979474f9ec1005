package dev.phalanx.session.command.file;

import dev.phalanx.files.FileOptions;
import dev.phalanx.files.FileWriting;
import dev.phalanx.files.path.AtomicFile;
import dev.phalanx.memory.WorkArea;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.command.common.PlannedCommand;
import dev.phalanx.session.command.common.Planning;
import dev.phalanx.session.command.query.QueryCommand;
import dev.phalanx.session.result.Cursor;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.result.ResultColumn;
import dev.phalanx.session.state.CompiledPlan;
import dev.phalanx.session.state.StatementFiles;
import dev.phalanx.sql.tree.Statement;
import java.util.List;

/**
 * COPY to a file: a query, whose rows are written in the order in which a client would get them.
 */
public record CopyToCommand(Statement.CopyTo copy) implements PlannedCommand {
  @Override
  public Result execute(Invocation invocation) {
    try (AtomicFile file = invocation.session().files().create(copy.path());
        WorkArea temp = invocation.session().database().executor().newArea("COPY");
        Cursor rows = query().open(invocation, _ -> true)) {
      List<String> names = rows.columns().stream().map(ResultColumn::name).toList();
      FileWriting writing =
          new FileWriting(
              file,
              new FileOptions(copy.options()),
              invocation.context(),
              temp,
              StatementFiles.threads(invocation.session()));
      return new Result.Count(writing.write(names, rows.fields(), rows::next));
    }
  }

  @Override
  public CompiledPlan plan(Planning planning) {
    return query().plan(planning);
  }

  private QueryCommand query() {
    return new QueryCommand(new Statement.Select(copy.query()));
  }
}
