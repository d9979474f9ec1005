package dev.phalanx.session.command.block;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.error.Position;
import dev.phalanx.runtime.DeepStack;
import dev.phalanx.session.result.Cursor;
import dev.phalanx.session.result.Result;
import dev.phalanx.session.state.StatementCache;
import dev.phalanx.sql.ParsedStatement;
import dev.phalanx.sql.tree.BlockStep;
import dev.phalanx.sql.tree.Expression;
import dev.phalanx.sql.tree.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The SQL of a block: what is written in it, and what EXECUTE IMMEDIATE is given. */
record SqlSteps(Variables variables, BlockEvaluator evaluator, InnerStatements statements) {
  private static final ErrorCode INVALID_STATEMENT = new ErrorCode(900);
  private static final ErrorCode NO_SUCH_BIND = new ErrorCode(1006);
  private static final ErrorCode NOT_A_QUERY = new ErrorCode(1007);
  private static final ErrorCode BOUND_AS_IN = new ErrorCode(6536);

  /** A statement's result and, if there are targets, enough rows to tell one from several. */
  private record Outcome(Result result, List<List<Value>> rows) {
    static Outcome of(Result result, List<Expression> targets) {
      List<List<Value>> first = new ArrayList<>();
      if (result instanceof Cursor cursor && !targets.isEmpty()) {
        RowCursor rows = new RowCursor(cursor);
        for (List<Value> row; first.size() < 2 && (row = rows.next()) != null; ) {
          first.add(row);
        }
      }
      return new Outcome(result, first);
    }
  }

  void run(BlockStep.Sql sql) {
    take(read(sql, result -> Outcome.of(result, sql.into())), sql.into());
  }

  /** As in PL/SQL, a column hides a variable of its name. */
  <T> T read(BlockStep.Sql sql, Function<Result, T> reader) {
    String text = Objects.requireNonNullElse(sql.text(), statements.block().text());
    return statements.run(sql.statement(), text, variables.bindsFor(sql.statement()), reader);
  }

  void run(BlockStep.ExecuteImmediate step) {
    String text = evaluator.text(step.text());
    if (text == null) {
      throw INVALID_STATEMENT.error("the text of EXECUTE IMMEDIATE is NULL", step.position());
    }

    List<@Nullable Object> given = new ArrayList<>();
    for (BlockStep.Using using : step.using()) {
      Value value = using.in() ? evaluator.evaluate(using.value()) : new Value(null, SqlType.NULL);
      given.add(value.held() == null ? value.asBind() : value.boxed());
    }
    StatementCache cache = statements.block().session().database().statements();
    ParsedStatement parsed = ofExecutedText(() -> cache.parse(text));
    List<Integer> sources = sources(parsed, given.size());
    List<@Nullable Object> binds = new ArrayList<>();
    sources.forEach(source -> binds.add(given.get(source)));
    Outcome outcome =
        ofExecutedText(() ->
            DeepStack.call(
                parsed.isDeep() && !DeepStack.isCurrent(),
                () ->
                    statements.run(
                        parsed.statement(),
                        parsed.text(),
                        binds,
                        result -> Outcome.of(result, step.into()))));
    if (outcome.result() instanceof Result.Called(var outputs)) {
      outputs.forEach((index, value) -> giveBack(step.using().get(sources.get(index)), value));
    }
    take(outcome, step.into());
  }

  /** Rewords the positions in an error, which tools would otherwise look for in the block. */
  private static <T> T ofExecutedText(Supplier<T> work) {
    try {
      return work.get();
    } catch (DatabaseException error) {
      String reason =
          Raised.POSITION.matcher(error.reason()).replaceAll(" ($1 of the executed text)");
      throw reason.equals(error.reason()) ? error : error.code().error(reason, error);
    }
  }

  /** For each placeholder, its place in USING. Only in a block do those of one name share it. */
  private static List<Integer> sources(ParsedStatement parsed, int given) {
    Map<Object, Integer> places = new HashMap<>();
    List<Integer> sources = new ArrayList<>();
    for (Expression.Bind bind : parsed.binds()) {
      String name = parsed.statement() instanceof Statement.Block ? bind.name() : null;
      places.putIfAbsent(name == null ? bind : name, places.size());
      sources.add(Objects.requireNonNull(places.get(name == null ? bind : name)));
    }
    if (given != places.size()) {
      throw (given < places.size() ? ErrorCode.NOT_ALL_BOUND : NO_SUCH_BIND)
          .error("USING has " + given + " values for " + places.size() + " placeholders");
    }
    return sources;
  }

  private void giveBack(BlockStep.Using using, @Nullable Object value) {
    if (!using.out()) {
      throw BOUND_AS_IN.error(
          "the statement assigns to this placeholder; write USING OUT", using.value().position());
    }
    evaluator.assignBoxed(using.value(), value);
  }

  /** Counts the rows, and assigns the one of a query if there are targets. */
  private void take(Outcome outcome, List<Expression> targets) {
    List<List<Value>> rows = outcome.rows();
    variables.countRows(
        outcome.result() instanceof Result.Count count ? count.rows() : Math.min(rows.size(), 1));
    if (targets.isEmpty()) {
      return;
    }
    Position position = targets.getFirst().position();
    if (!(outcome.result() instanceof Cursor)) {
      throw NOT_A_QUERY.error("INTO needs a query", position);
    }
    if (rows.size() != 1) {
      throw rows.isEmpty()
          ? Raised.NO_DATA_FOUND.error("no data found: SELECT INTO needs one row", position)
          : Raised.TOO_MANY_ROWS.error("exact fetch returns more than one row", position);
    }
    List<Value> row = rows.getFirst();
    if (row.size() != targets.size()) {
      throw Raised.INVALID_BLOCK.error(
          "the query has " + row.size() + " columns, but INTO has " + targets.size(), position);
    }
    for (int column = 0; column < row.size(); column++) {
      evaluator.assign(targets.get(column), row.get(column));
    }
  }
}
