package dev.phalanx.operator.window;

import dev.phalanx.data.Batch;
import dev.phalanx.operator.Runner;
import dev.phalanx.operator.Sink;
import dev.phalanx.operator.window.tape.Tape;
import dev.phalanx.operator.window.tape.Team;
import dev.phalanx.plan.PlanExpression;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.plan.aggregate.AggregateFunction;
import dev.phalanx.plan.window.WindowCall;
import dev.phalanx.plan.window.WindowFunction;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * Appends the results of analytic functions to sorted rows.
 *
 * <pre>
 *   store      each server's rows become its part of one tape     P000: 0-899   P001: 900-1999
 *   index      each marks where keys change, and totals blocks    barrier after each index
 *   evaluate   each takes an equal share of the blocks, and reads whichever others it needs
 * </pre>
 *
 * A partition or a frame is just two positions of the tape. It may therefore span servers and be
 * larger than memory, and a window without partitions is as parallel as any. If each partition is
 * on one server, each server has a tape to itself and waits for nobody.
 */
public final class Window {
  private Window() {}

  public static void run(Runner runner, PlanNode.Window node, Sink sink) {
    Team team = new Team(runner, node.spansServers());
    if (!node.isSorted()) {
      new PartitionTotals(runner, node).run(team, sink);
      return;
    }
    Tape tape = new Tape(runner, team, node.input());
    List<WindowEvaluator> evaluators = evaluators(new SortedRows(tape, node), node);
    BitSet allColumns = new BitSet();
    allColumns.set(0, tape.layout().size());
    IntFunction<Batch> reader = tape.reader(allColumns);
    Batch output = Batch.create(Runner.layout(node), 0);
    boolean wanted = true;
    for (int number = tape.firstOwnBlock(); number < tape.endOwnBlock() && wanted; number++) {
      TapeBlock block = new TapeBlock(number, tape.first(number), reader.apply(number));
      passOn(block.rows(), output);
      for (WindowEvaluator evaluator : evaluators) {
        evaluator.evaluate(block, output);
      }
      wanted = runner.emit(output, sink);
    }
    tape.close();
  }

  /** Makes the rows' columns the first of the output. */
  static void passOn(Batch rows, Batch output) {
    for (int column = 0; column < rows.width(); column++) {
      output.setColumn(column, rows.column(column));
    }
    output.setCount(rows.count());
  }

  private static List<WindowEvaluator> evaluators(SortedRows rows, PlanNode.Window node) {
    int width = node.input().output().size();
    List<WindowEvaluator> evaluators = new ArrayList<>();
    Map<Frames, List<Integer>> aggregates = new LinkedHashMap<>();
    for (int index = 0; index < node.calls().size(); index++) {
      WindowCall<PlanExpression> call = node.calls().get(index);
      int column = width + index;
      switch (call.function()) {
        case WindowFunction.Ranking ranking ->
            evaluators.add(Positions.ranking(rows, call, ranking, column));
        case WindowFunction.Tile _ -> evaluators.add(Positions.tile(rows, call, column));
        case WindowFunction.NthValue nth -> evaluators.add(new NthValues(rows, call, nth, column));
        case WindowFunction.Listing listing ->
            evaluators.add(new ListAggregates(rows, call, listing, column));
        case WindowFunction.Aggregate _ when countsRows(call) ->
            evaluators.add(Positions.frameSize(rows, call, column));
        case WindowFunction.Aggregate _ ->
            aggregates.computeIfAbsent(rows.frames(call), _ -> new ArrayList<>()).add(index);
      }
    }
    aggregates.forEach((frames, indexes) ->
        evaluators.add(
            new FrameAggregates(
                rows.tape(),
                frames,
                indexes.stream().map(node::aggregate).toList(),
                indexes.stream().map(index -> width + index).toList())));
    return evaluators;
  }

  private static boolean countsRows(WindowCall<PlanExpression> call) {
    return call.function().equals(new WindowFunction.Aggregate(AggregateFunction.COUNT))
        && !call.arguments().getFirst().representation().nullable();
  }
}
