package dev.phalanx.session.command.common;

import dev.phalanx.data.error.Position;
import dev.phalanx.function.CheckGuard;
import dev.phalanx.session.definition.NamedColumns;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.Parser;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.FromItem;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Query;
import dev.phalanx.sql.tree.SelectItem;
import dev.phalanx.storage.Snapshot;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.catalog.constraint.CheckConstraint;
import dev.phalanx.storage.constraint.RowCheck;
import java.util.Collections;
import java.util.List;

/** Asks for a violating row of each check. Serially, as the statement may hold all the servers. */
record CheckQueries(Invocation invocation) implements RowCheck {
  private static final Position POSITION = new Position(1, 1);

  @Override
  public void require(Snapshot rows, List<String> changedColumns) {
    Table table = rows.tables().getFirst();
    try (SessionCatalog catalog = new SessionCatalog(invocation.session(), rows)) {
      for (CheckConstraint check : table.checks()) {
        if (check.state().enabled()
            && !Collections.disjoint(NamedColumns.columnsOf(check), changedColumns)
            && invocation.valueOf(violations(table, check), catalog.unlimited()) != null) {
          CheckGuard.require(false, CheckGuard.ofConstraint(table.name(), check.name()));
        }
      }
    }
  }

  private static Query violations(Table table, CheckConstraint check) {
    QualifiedName name =
        new QualifiedName(List.of(table.fullName().schema(), table.name()), POSITION);
    return new Query.Select(
        Parser.parseHints("NO_PARALLEL"),
        /* distinct= */ false,
        List.of(new SelectItem.Value(Parser.parseExpression("MAX(1)"), null, "found")),
        List.of(new FromItem.Table(name, null)),
        new Expression.Not(Parser.parseExpression(check.condition()), POSITION),
        /* connectBy= */ null,
        List.of(),
        /* having= */ null,
        /* qualify= */ null,
        POSITION);
  }
}
