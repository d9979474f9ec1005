package dev.phalanx.session.command;

import dev.phalanx.session.command.account.AlterProfileCommand;
import dev.phalanx.session.command.account.AlterUserCommand;
import dev.phalanx.session.command.account.CreateProfileCommand;
import dev.phalanx.session.command.account.CreateRoleCommand;
import dev.phalanx.session.command.account.CreateUserCommand;
import dev.phalanx.session.command.account.DropProfileCommand;
import dev.phalanx.session.command.account.DropRoleCommand;
import dev.phalanx.session.command.account.DropUserCommand;
import dev.phalanx.session.command.account.GrantCommand;
import dev.phalanx.session.command.block.BlockCommand;
import dev.phalanx.session.command.change.CopyCommand;
import dev.phalanx.session.command.change.DeleteCommand;
import dev.phalanx.session.command.change.InsertAllCommand;
import dev.phalanx.session.command.change.InsertCommand;
import dev.phalanx.session.command.change.MergeCommand;
import dev.phalanx.session.command.change.UpdateCommand;
import dev.phalanx.session.command.common.Command;
import dev.phalanx.session.command.control.AlterParallelCommand;
import dev.phalanx.session.command.control.AlterSessionCommand;
import dev.phalanx.session.command.control.AlterSystemCommand;
import dev.phalanx.session.command.control.CancelSqlCommand;
import dev.phalanx.session.command.control.FlushCommand;
import dev.phalanx.session.command.control.KillSessionCommand;
import dev.phalanx.session.command.control.LockTableCommand;
import dev.phalanx.session.command.control.ResetSystemCommand;
import dev.phalanx.session.command.control.TransactionCommand;
import dev.phalanx.session.command.definition.AlterPartitionsCommand;
import dev.phalanx.session.command.definition.AlterTableCommand;
import dev.phalanx.session.command.definition.CreateTableAsCommand;
import dev.phalanx.session.command.definition.CreateTableCommand;
import dev.phalanx.session.command.definition.DropTableCommand;
import dev.phalanx.session.command.definition.IndexCommands;
import dev.phalanx.session.command.definition.TruncateCommand;
import dev.phalanx.session.command.file.CopyToCommand;
import dev.phalanx.session.command.file.FileDefinitionCommand;
import dev.phalanx.session.command.object.ObjectCommand;
import dev.phalanx.session.command.query.QueryCommand;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.account.Role;

/** Picks the command for a statement. */
public final class Commands {
  private Commands() {}

  public static Command of(Statement statement) {
    return switch (statement) {
      case Statement.Select select -> new QueryCommand(select);
      case Statement.Insert insert -> new InsertCommand(insert);
      case Statement.InsertAll insert -> new InsertAllCommand(insert);
      case Statement.Delete delete -> new DeleteCommand(delete);
      case Statement.Update update -> new UpdateCommand(update);
      case Statement.Merge merge -> new MergeCommand(merge);
      case Statement.Copy copy -> new CopyCommand(copy);
      case Statement.CopyTo copy -> new CopyToCommand(copy);
      case Statement.DefineFiles define -> new FileDefinitionCommand(define.definition());
      case Statement.CreateTable create -> new CreateTableCommand(create);
      case Statement.CreateTableAs create -> new CreateTableAsCommand(create);
      case Statement.AlterTable alter -> new AlterTableCommand(alter);
      case Statement.AlterPartitions alter -> new AlterPartitionsCommand(alter);
      case Statement.Truncate truncate -> new TruncateCommand(truncate);
      case Statement.DropTable drop -> new DropTableCommand(drop);
      case Statement.Define define -> new ObjectCommand(define.definition());
      case Statement.DefineIndex define -> IndexCommands.of(define.definition());
      case Statement.LockTable lock -> new LockTableCommand(lock);
      case Statement.SetTransaction set -> TransactionCommand.start(set.readOnly());
      case Statement.Commit _ -> TransactionCommand.COMMIT;
      case Statement.Rollback _ -> TransactionCommand.ROLLBACK;
      case Statement.Savepoint savepoint -> TransactionCommand.savepoint(savepoint.name());
      case Statement.RollbackTo rollback -> TransactionCommand.rollbackTo(rollback.savepoint());
      case Statement.AlterSession alter -> new AlterSessionCommand(alter);
      case Statement.AlterSessionParallel alter -> new AlterParallelCommand(alter);
      case Statement.AlterSystem alter -> forDba(new AlterSystemCommand(alter));
      case Statement.ResetSystem reset -> forDba(new ResetSystemCommand(reset));
      case Statement.CreateUser create -> new CreateUserCommand(create);
      case Statement.AlterUser alter -> new AlterUserCommand(alter);
      case Statement.DropUser drop -> new DropUserCommand(drop);
      case Statement.CreateRole create -> new CreateRoleCommand(create);
      case Statement.DropRole drop -> new DropRoleCommand(drop);
      case Statement.CreateProfile create -> new CreateProfileCommand(create);
      case Statement.AlterProfile alter -> new AlterProfileCommand(alter);
      case Statement.DropProfile drop -> new DropProfileCommand(drop);
      case Statement.Grant grant -> GrantCommand.of(grant.privileges(), /* grants= */ true);
      case Statement.Revoke revoke -> GrantCommand.of(revoke.privileges(), /* grants= */ false);
      case Statement.Flush flush -> forDba(new FlushCommand(flush));
      case Statement.KillSession kill -> forDba(new KillSessionCommand(kill));
      case Statement.CancelSql cancel -> new CancelSqlCommand(cancel);
      case Statement.Block block -> new BlockCommand(block, Commands::of, 0);
      case Statement.Explain explain -> new ExplainCommand(explain);
    };
  }

  private static Command forDba(Command alterSystem) {
    return invocation -> {
      invocation.session().authority().require(Role.DBA, "ALTER SYSTEM");
      return alterSystem.execute(invocation);
    };
  }
}
