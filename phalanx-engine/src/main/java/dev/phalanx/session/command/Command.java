package dev.phalanx.session.command;

import dev.phalanx.session.result.Result;
import dev.phalanx.sql.tree.Statement;

/** Carries out one kind of statement. If it throws, it has had no effect. */
public interface Command {
  Result execute(Invocation invocation);

  static Command of(Statement statement) {
    return switch (statement) {
      case Statement.Select select -> new QueryCommand(select);
      case Statement.Insert insert -> new InsertCommand(insert);
      case Statement.Delete delete -> new DeleteCommand(delete);
      case Statement.Update update -> new UpdateCommand(update);
      case Statement.Merge merge -> new MergeCommand(merge);
      case Statement.Copy copy -> new CopyCommand(copy);
      case Statement.CreateTable create -> new CreateTableCommand(create);
      case Statement.CreateTableAs create -> new CreateTableAsCommand(create);
      case Statement.AlterTable alter -> new AlterTableCommand(alter);
      case Statement.Truncate truncate -> new TruncateCommand(truncate);
      case Statement.DropTable drop -> new DropTableCommand(drop);
      case Statement.Commit _ -> TransactionCommand.COMMIT;
      case Statement.Rollback _ -> TransactionCommand.ROLLBACK;
      case Statement.Savepoint savepoint -> TransactionCommand.savepoint(savepoint.name());
      case Statement.RollbackTo rollback -> TransactionCommand.rollbackTo(rollback.savepoint());
      case Statement.AlterSession alter -> new AlterSessionCommand(alter);
      case Statement.AlterSessionParallel alter -> new AlterParallelCommand(alter);
      case Statement.AlterSystem alter -> new AlterSystemCommand(alter);
      case Statement.Block block -> new BlockCommand(block);
      case Statement.Explain explain -> new ExplainCommand(explain);
    };
  }
}
