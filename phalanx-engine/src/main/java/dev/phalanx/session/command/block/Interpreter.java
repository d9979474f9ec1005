package dev.phalanx.session.command.block;

import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.Position;
import dev.phalanx.session.result.Cursor;
import dev.phalanx.sql.tree.BlockStep;
import dev.phalanx.sql.tree.BlockStep.Flow;
import dev.phalanx.sql.tree.Expression;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The flow of control in one run of a block: order, choices, loops and exceptions. */
final class Interpreter {
  private final Variables variables;
  private final InnerStatements statements;
  private final BlockEvaluator evaluator;
  private final SqlSteps sql;
  private final ProcedureCalls calls;

  /** What the running handlers have caught, the innermost first. */
  private final Deque<Raised> caught = new ArrayDeque<>();

  Interpreter(Variables variables, InnerStatements statements) {
    this.variables = variables;
    this.statements = statements;
    evaluator = new BlockEvaluator(variables, statements);
    sql = new SqlSteps(variables, evaluator, statements);
    calls = new ProcedureCalls(evaluator, statements);
  }

  /** Runs a step. Any error leaves it as a {@link Raised}. */
  Flow run(BlockStep step) {
    try {
      statements.checkCancellation();
      return dispatch(step);
    } catch (DatabaseException error) {
      throw new Raised(error, step.position());
    }
  }

  private Flow run(List<BlockStep> steps) {
    for (BlockStep step : steps) {
      Flow flow = run(step);
      if (flow != Flow.NEXT) {
        return flow;
      }
    }
    return Flow.NEXT;
  }

  private Flow dispatch(BlockStep step) {
    return switch (step) {
      case BlockStep.Body body -> variables.inNewScope(() -> body(body));
      case BlockStep.Choice choice -> run(chosen(choice));
      case BlockStep.Loop loop -> loop(loop);
      case BlockStep.RangeLoop loop -> rangeLoop(loop);
      case BlockStep.CursorLoop loop ->
          sql.read(loop.query(), result -> cursorLoop(loop, (Cursor) result));
      case BlockStep.Jump jump -> jump.flow();
      case BlockStep.Assignment(Expression target, Expression value, _) ->
          next(() -> evaluator.assign(target, evaluator.evaluate(value)));
      case BlockStep.Call call -> next(() -> calls.run(call));
      case BlockStep.Sql written -> next(() -> sql.run(written));
      case BlockStep.ExecuteImmediate dynamic -> next(() -> sql.run(dynamic));
      case BlockStep.Raise(BlockStep.Fault fault, Position position) ->
          throw fault == null ? caught.element() : Raised.of(fault, position);
      case BlockStep.RaiseApplicationError(Expression number, Expression message, _) ->
          throw Raised.applicationError(evaluator.integer(number), evaluator.text(message));
    };
  }

  private static Flow next(Runnable action) {
    action.run();
    return Flow.NEXT;
  }

  private Flow body(BlockStep.Body body) {
    body.declarations().forEach(evaluator::declare);
    try {
      return run(body.steps());
    } catch (Raised raised) {
      // A cancelled block enters no handler, whatever error it was cancelled with.
      statements.checkCancellation();
      BlockStep.Handler handler =
          body.handlers().stream().filter(raised::isCaughtBy).findFirst().orElseThrow(() -> raised);
      variables.declareError(raised.sqlCode(), raised.sqlMessage(), raised.backtrace());
      caught.push(raised);
      try {
        return run(handler.steps());
      } finally {
        caught.pop();
      }
    }
  }

  private List<BlockStep> chosen(BlockStep.Choice choice) {
    for (BlockStep.Branch branch : choice.branches()) {
      if (evaluator.isTrue(branch.condition())) {
        return branch.steps();
      }
    }
    return choice.otherwise();
  }

  private Flow loop(BlockStep.Loop loop) {
    Expression condition = loop.condition();
    Flow flow = Flow.NEXT;
    while (repeats(flow) && (condition == null || evaluator.isTrue(condition))) {
      flow = run(loop.steps());
    }
    return afterLoop(flow);
  }

  private Flow rangeLoop(BlockStep.RangeLoop loop) {
    long low = evaluator.integer(loop.low());
    long high = evaluator.integer(loop.high());
    Flow flow = Flow.NEXT;
    for (long done = 0; repeats(flow) && done <= high - low; done++) {
      BigDecimal counter = BigDecimal.valueOf(loop.reverse() ? high - done : low + done);
      flow =
          variables.inNewScope(() -> {
            variables.declare(loop.counter().text(), new Value(counter, SqlType.NUMBER));
            return run(loop.steps());
          });
    }
    return afterLoop(flow);
  }

  private Flow cursorLoop(BlockStep.CursorLoop loop, Cursor cursor) {
    List<String> names =
        cursor.columns().stream().map(column -> loop.row() + "." + column.name()).toList();
    RowCursor rows = new RowCursor(cursor);
    Flow flow = Flow.NEXT;
    while (repeats(flow)) {
      List<Value> row = rows.next();
      if (row == null) {
        break;
      }
      flow =
          variables.inNewScope(() -> {
            for (int column = 0; column < names.size(); column++) {
              variables.declare(names.get(column), row.get(column));
            }
            return run(loop.steps());
          });
    }
    return afterLoop(flow);
  }

  private static boolean repeats(Flow flow) {
    return flow == Flow.NEXT || flow == Flow.CONTINUE;
  }

  private static Flow afterLoop(Flow last) {
    return last == Flow.RETURN ? Flow.RETURN : Flow.NEXT;
  }
}
