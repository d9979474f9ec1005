package dev.phalanx.session.command.change;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.command.common.PlannedCommand;
import dev.phalanx.session.command.common.Planning;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.CompiledPlan;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.session.state.SessionState;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.change.TableChange;
import java.util.List;
import java.util.Set;

/** INSERT ALL and INSERT FIRST. As for any DML, the locks come before the snapshot. */
public record InsertAllCommand(Statement.InsertAll insert) implements PlannedCommand {
  private static final ErrorCode VIEW_NOT_ALLOWED = new ErrorCode(1702);

  @Override
  public Result execute(Invocation invocation) {
    SessionState session = invocation.session();
    while (true) {
      List<ObjectName> tables;
      try (SessionCatalog catalog = new SessionCatalog(session)) {
        tables = tables(catalog);
      }
      try (TableChange change = invocation.changes().insertAll(tables);
          SessionCatalog catalog = new SessionCatalog(session)) {
        if (tables.equals(tables(catalog))) {
          CompiledPlan plan = plan(new Planning(invocation, catalog));
          return new Result.Count(invocation.write(plan, change));
        }
      }
    }
  }

  @Override
  public CompiledPlan plan(Planning planning) {
    // Refuses to explain what may not be run.
    var _ = tables(planning.catalog());
    return planning.planWrite(planning.binder().bindInsertAll(insert), Statement.ParallelWork.DML);
  }

  /** Each once, in the order of the text. */
  private List<ObjectName> tables(SessionCatalog catalog) {
    return insert.branches().stream()
        .flatMap(branch -> branch.intos().stream())
        .map(into -> table(into.table(), catalog))
        .distinct()
        .toList();
  }

  private static ObjectName table(QualifiedName name, SessionCatalog catalog) {
    if (catalog.view(name).isPresent()) {
      throw VIEW_NOT_ALLOWED.error(
          "a view is not appropriate here: INSERT ALL and INSERT FIRST need tables",
          name.position());
    }
    return catalog.target(name, Set.of(Deed.INSERT)).fullName();
  }
}
