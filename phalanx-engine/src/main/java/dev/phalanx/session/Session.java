package dev.phalanx.session;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.value.Values;
import dev.phalanx.runtime.Cancellation;
import dev.phalanx.runtime.DeepStack;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.runtime.activity.SessionEntry;
import dev.phalanx.runtime.parameter.Parameters;
import dev.phalanx.runtime.parameter.Settings;
import dev.phalanx.session.account.Rights;
import dev.phalanx.session.command.Commands;
import dev.phalanx.session.command.Describer;
import dev.phalanx.session.command.common.Invocation;
import dev.phalanx.session.result.Cursor;
import dev.phalanx.session.result.Description;
import dev.phalanx.session.result.GeneratedKeys;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.DatabaseState;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.session.state.SessionState;
import dev.phalanx.sql.ParsedStatement;
import dev.phalanx.sql.tree.Statement;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.batch.RowBlocks;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.catalog.TableDefinition;
import dev.phalanx.storage.object.Schemas;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One user's conversation with a database. Calls from several threads take turns on its monitor,
 * except that {@link #close} and a kill stop a statement that is running. Every failure is a {@link
 * DatabaseException}; it leaves the statement without effect and the session usable.
 */
public final class Session implements AutoCloseable {
  private static final ErrorCode NO_SUCH_BIND = new ErrorCode(1006);
  private static final ErrorCode CLOSED = new ErrorCode(1012);

  private static final ErrorCode KILLED = new ErrorCode(28);

  private final Database database;
  private final SessionState state;
  private final AtomicBoolean closed = new AtomicBoolean();
  private final Set<RowBlocks> heldRows = ConcurrentHashMap.newKeySet();
  private volatile @Nullable Cancellation running;
  private volatile boolean killed;
  private volatile boolean autocommit = true;
  private boolean released;

  Session(Database database, SessionState state) {
    this.database = database;
    this.state = state;
    state.entry().onKill(this::kill);
  }

  public Database database() {
    return database;
  }

  public SessionEntry entry() {
    return state.entry();
  }

  /** Parses a statement, which any session can then execute any number of times. */
  public ParsedStatement prepare(String sql) {
    return inTurn(() -> state.database().statements().parse(sql));
  }

  /** Runs a statement that has no placeholders. */
  public Result execute(String sql) {
    return execute(prepare(sql), List.of(), new Cancellation());
  }

  /** Runs a statement for a caller that has no use for warnings. */
  public Result execute(
      ParsedStatement statement, List<@Nullable Object> binds, Cancellation cancellation) {
    return execute(statement, binds, cancellation, _ -> {});
  }

  /**
   * Runs a statement, or starts a query.
   *
   * @param binds a value for each of {@link ParsedStatement#binds}, boxed as {@link Values} says
   * @param cancellation new for each call. Through it any thread can end this execution, and its
   *     cursor, with an error of its choice; that is also how to set a time limit
   * @param warnings is told of each hint that is not used, before the statement runs
   */
  public Result execute(
      ParsedStatement statement,
      List<@Nullable Object> binds,
      Cancellation cancellation,
      Consumer<String> warnings) {
    return execute(statement, binds, cancellation, warnings, null);
  }

  /** The same for a caller that may want the keys of the rows that an INSERT writes. */
  public Result execute(
      ParsedStatement statement,
      List<@Nullable Object> binds,
      Cancellation cancellation,
      Consumer<String> warnings,
      @Nullable GeneratedKeys keys) {
    return DeepStack.call(
        statement.isDeep(), () -> executeInTurn(statement, binds, cancellation, warnings, keys));
  }

  /**
   * Room for rows of values, such as a batch of binds. It is closed with the session at the latest.
   */
  public RowBlocks newRows(int width) {
    DatabaseState shared = state.database();
    RowBlocks rows =
        new RowBlocks(
            width,
            shared.executor().newArea("a batch"),
            shared.settings().get(Parameters.PGA_AGGREGATE_TARGET));
    heldRows.removeIf(RowBlocks::isClosed);
    heldRows.add(rows);
    // Checked after publishing, so that either this call or a kill closes it.
    if (killed) {
      rows.giveUp(Session::killedError);
    }
    return rows;
  }

  private synchronized Result executeInTurn(
      ParsedStatement statement,
      List<@Nullable Object> binds,
      Cancellation cancellation,
      Consumer<String> warnings,
      @Nullable GeneratedKeys keys) {
    // Published before the check for an ended session, so that a close or a kill sees one of them.
    running = cancellation;
    try (var _ = state.entry().open(statement.text(), cancellation)) {
      return inTurn(() -> {
        cancellation.check();
        Rights.requireFor(statement.statement(), state.authority());
        Result result =
            Commands.of(statement.statement())
                .execute(invocation(statement, binds, cancellation, warnings, keys));
        if (autocommit && !(result instanceof Cursor)) {
          state.commit();
        }
        return result;
      });
    } finally {
      running = null;
    }
  }

  /** Describes a statement without running it. A bind that is null has its type inferred. */
  public Description describe(ParsedStatement statement, List<@Nullable Object> binds) {
    return DeepStack.call(
        statement.isDeep(),
        () ->
            inTurn(() ->
                Describer.describe(
                    statement, invocation(statement, binds, new Cancellation(), _ -> {}, null))));
  }

  public List<TableDefinition> tableDefinitions() {
    return inTurn(() -> {
      try (SessionCatalog catalog = new SessionCatalog(state)) {
        return catalog.clearance().tablesIn(catalog.snapshot()).stream()
            .map(Table::definition)
            .toList();
      }
    });
  }

  /** The tables and views of every schema that the user has any privilege on. */
  public List<TableDescription> tables() {
    return tables(_ -> true);
  }

  /** The same for some names, which spares binding the other views. */
  public List<TableDescription> tables(Predicate<ObjectName> wanted) {
    return inTurn(() -> {
      try (SessionCatalog catalog = new SessionCatalog(state)) {
        return TableDescription.all(catalog, wanted);
      }
    });
  }

  /** In the order of their names, with that of the system. */
  public List<String> schemas() {
    return inTurn(() ->
        Stream.concat(
                Schemas.all(state.database().store().objects()).stream(), Stream.of(Schemas.SYSTEM))
            .sorted()
            .toList());
  }

  public String currentSchema() {
    return inTurn(() -> state.objects().path().schema());
  }

  public void setCurrentSchema(String schema) {
    runInTurn(() -> state.objects().setCurrentSchema(schema));
  }

  /** The parameters in force: the session's own values over the system's. */
  public Settings settings() {
    return inTurn(state::settings);
  }

  /** Whether each statement commits when it succeeds. A new session does. */
  public boolean autocommit() {
    return autocommit;
  }

  /** Turning it on commits the open transaction. */
  public void setAutocommit(boolean on) {
    runInTurn(() -> {
      if (on) {
        state.commit();
      }
      autocommit = on;
    });
  }

  /** Does not wait for the session's turn. */
  public boolean hasUncommittedChanges() {
    return state.transaction().hasChanges();
  }

  public void commit() {
    runInTurn(state::commit);
  }

  public void rollback() {
    runInTurn(state::rollback);
  }

  /** Marks the transaction's present state, in place of any earlier savepoint of that name. */
  public void setSavepoint(String name) {
    runInTurn(() -> state.transaction().setSavepoint(name));
  }

  public void rollbackTo(String savepoint) {
    runInTurn(() -> state.rollbackTo(savepoint));
  }

  /** Erases the savepoint and those after it. */
  public void releaseSavepoint(String name) {
    runInTurn(() -> state.transaction().releaseSavepoint(name));
  }

  public boolean isClosed() {
    return closed.get();
  }

  /** Whether ALTER SYSTEM KILL SESSION has ended it. It then holds nothing. */
  public boolean isKilled() {
    return killed;
  }

  /** Stops what is running, closes the cursors and rolls back. Safe to call twice. */
  @Override
  public void close() {
    if (closed.getAndSet(true)) {
      return;
    }
    Cancellation statement = running;
    if (statement != null) {
      statement.cancel(CLOSED.error("the session was closed while its statement was running"));
    }
    try {
      release();
    } catch (RuntimeException | Error failure) {
      throw DatabaseException.from(failure);
    }
  }

  private void kill() {
    killed = true;
    state.entry().statements().forEach(statement -> statement.cancellation().cancel(killedError()));
    heldRows.forEach(rows -> rows.giveUp(Session::killedError));
    release();
  }

  private static DatabaseException killedError() {
    return KILLED.error(
        "your session has been killed, and its transaction rolled back; connect again");
  }

  /** A kill does this too, since the client that is killed may never come back to close. */
  private synchronized void release() {
    if (released) {
      return;
    }
    released = true;
    try {
      heldRows.forEach(RowBlocks::close);
      state.close();
    } finally {
      database.disconnect();
    }
  }

  private Invocation invocation(
      ParsedStatement statement,
      List<@Nullable Object> binds,
      Cancellation cancellation,
      Consumer<String> warnings,
      @Nullable GeneratedKeys keys) {
    int expected = statement.binds().size();
    boolean needsNoValues = binds.isEmpty() && statement.statement() instanceof Statement.Explain;
    if (binds.size() < expected && !needsNoValues) {
      throw ErrorCode.NOT_ALL_BOUND.error(
          "not all variables are bound; give a value for the one",
          statement.binds().get(binds.size()).position());
    }
    if (binds.size() > expected) {
      throw NO_SUCH_BIND.error(
          binds.size() + " values were given for " + expected + " placeholders");
    }
    return new Invocation(
        state,
        statement.text(),
        Collections.unmodifiableList(new ArrayList<>(binds)),
        StatementContext.startingNow(state.settings(), cancellation, state.entry()),
        warnings,
        keys);
  }

  private void runInTurn(Runnable work) {
    inTurn(() -> {
      work.run();
      return this;
    });
  }

  private synchronized <T> T inTurn(Supplier<T> work) {
    if (closed.get()) {
      throw CLOSED.error("the session is closed");
    }
    if (killed) {
      throw killedError();
    }
    try (var _ = state.entry().activity().enter()) {
      return work.get();
    } catch (RuntimeException | Error failure) {
      throw DatabaseException.from(failure);
    }
  }
}
