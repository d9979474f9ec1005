package dev.phalanx.session.command.file;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.files.FileOptions;
import dev.phalanx.files.Rejects;
import dev.phalanx.planner.bind.scope.Names;
import dev.phalanx.session.command.change.InsertCommand;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.command.definition.CreateTableCommand;
import dev.phalanx.session.object.Lookup;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.session.state.StatementFiles;
import dev.phalanx.sql.Parser;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.Transaction;
import dev.phalanx.storage.account.Clearance;
import dev.phalanx.storage.account.Deed;
import dev.phalanx.storage.account.Role;
import dev.phalanx.storage.source.ColumnDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * The table in which COPY keeps the rows that it leaves out, in the same transaction as the others.
 */
public final class RejectTable {
  public static final String OPTION = "REJECT_TABLE";

  /** No statement can name it. */
  private static final String SAVEPOINT = "";

  private final Invocation invocation;
  private final QualifiedName name;

  /** The table that the option names, or else ERR$_ and the target's name. It is made if absent. */
  public RejectTable(Invocation invocation, FileOptions options, QualifiedName target) {
    this.invocation = invocation;
    List<String> parts = new ArrayList<>(target.qualifier());
    parts.add("ERR$_" + target.name());
    name =
        options
            .text(OPTION)
            .map(text -> parse(text, options))
            .orElseGet(() -> withinReach(new QualifiedName(parts, target.position()), invocation));
  }

  /** Whoever loads the table of another gets one in their own schema, unless they may use that. */
  private static QualifiedName withinReach(QualifiedName beside, Invocation invocation) {
    try (SessionCatalog catalog = new SessionCatalog(invocation.session())) {
      Clearance clearance = catalog.clearance();
      boolean isUsable =
          catalog
              .resolve(beside)
              .flatMap(Lookup::securable)
              .map(table -> clearance.allows(Deed.INSERT, table))
              .orElseGet(() -> clearance.owns(catalog.own(beside).name().schema()));
      return isUsable
          ? beside
          : new QualifiedName(
              List.of(invocation.session().objects().ownSchema(), beside.name()),
              beside.position());
    }
  }

  /** Runs the load and keeps its rejects, or does neither. */
  public Result around(Supplier<Result> load) {
    Transaction transaction = invocation.session().transaction();
    transaction.setSavepoint(SAVEPOINT);
    try {
      Result result = load.get();
      keepRejects();
      return result;
    } catch (RuntimeException failure) {
      invocation.session().rollbackTo(SAVEPOINT);
      throw failure;
    } finally {
      transaction.releaseSavepoint(SAVEPOINT);
    }
  }

  private void keepRejects() {
    createIfAbsent();
    long count = invocation.session().rejects().stream().mapToLong(Rejects::count).sum();
    if (count == 0) {
      return;
    }
    String sql =
        "INSERT INTO %s (%s) SELECT * FROM %s()"
            .formatted(sqlName(), columns(ColumnDefinition::name), StatementFiles.REJECTED_ROWS);
    new InsertCommand((Statement.Insert) Parser.parse(sql).statement()).execute(invocation.of(sql));
    invocation
        .warnings()
        .accept(
            "%d bad %s left out; %s in %s"
                .formatted(
                    count,
                    count == 1 ? "row was" : "rows were",
                    count > Rejects.MOST_LISTED ? Rejects.MOST_LISTED + " of them are" : "see them",
                    name));
  }

  /** Unlike a CREATE TABLE of the user's, this one commits nothing else. */
  private void createIfAbsent() {
    try (SessionCatalog catalog = new SessionCatalog(invocation.session())) {
      if (catalog.find(name).isEmpty()) {
        invocation.session().authority().require(Role.RESOURCE, "creating the table " + name);
        String sql =
            "CREATE TABLE IF NOT EXISTS %s (%s)"
                .formatted(sqlName(), columns(column -> column.name() + " " + column.type()));
        new CreateTableCommand((Statement.CreateTable) Parser.parse(sql).statement())
            .define(invocation.of(sql), catalog);
      }
    }
  }

  private String sqlName() {
    return Names.quoted(name.parts().stream().map(part -> part.replace("\"", "\"\"")).toList());
  }

  private static String columns(Function<ColumnDefinition, String> spelling) {
    return StatementFiles.REJECT_COLUMNS.stream().map(spelling).collect(Collectors.joining(", "));
  }

  private static QualifiedName parse(String text, FileOptions options) {
    try {
      if (Parser.parseExpression(text) instanceof Expression.Reference(QualifiedName table)) {
        return table;
      }
    } catch (DatabaseException _) {
      // Its position would be one within the value.
    }
    throw options.invalid(OPTION, "the name of a table");
  }
}
