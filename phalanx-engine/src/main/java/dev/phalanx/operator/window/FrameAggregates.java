package dev.phalanx.operator.window;

import dev.phalanx.codegen.Loop;
import dev.phalanx.data.Batch;
import dev.phalanx.operator.group.StateSlots;
import dev.phalanx.operator.window.tape.BlockCache;
import dev.phalanx.operator.window.tape.Tape;
import dev.phalanx.plan.aggregate.AggregateCall;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Computes the aggregates that have the same frames. A stretch of the tape is the end of one block,
 * some whole blocks, and the start of another:
 *
 * <pre>
 *   |    ####|########|########|########|###     |
 *    its rows'   the team's tree of       its rows'
 *    tree        block totals             tree
 * </pre>
 *
 * So a frame of any size costs O(log n), and only the blocks at its edges are read. A frame that
 * extends the one before it, as in running and whole-partition totals, just adds the new rows.
 */
final class FrameAggregates implements WindowEvaluator {
  private final Tape tape;
  private final Frames frames;
  private final List<AggregateCall> calls;
  private final List<Integer> columns;
  private final List<Loop.Updater> updaters;
  private final BitSet arguments;
  private final int[] slotOfRow;
  private final StateTree blockTotals;
  private final BlockCache<StateTree> rowStates;
  private final RunningTotal[] running;
  private final StateSlots totals;
  private final Batch results;

  /** The total of the stretch that was asked for last. */
  private final class RunningTotal {
    private final StateSlots total = new StateSlots(calls, 1);
    private long start;
    private long end;

    void moveTo(long newStart, long newEnd) {
      if (newStart != start || newEnd < end) {
        total.reset(1);
        start = newStart;
        end = newStart;
      }
      addRows(total, end, newEnd);
      end = newEnd;
    }
  }

  /** Each call's result goes to the column at its index. */
  FrameAggregates(Tape tape, Frames frames, List<AggregateCall> calls, List<Integer> columns) {
    int maxRows = tape.runner().batchSize();
    this.tape = tape;
    this.frames = frames;
    this.calls = calls;
    this.columns = columns;
    updaters = StateSlots.updaters(calls, tape.runner().context());
    arguments = Tape.inputsOf(calls.stream().map(AggregateCall::argument).toList());
    slotOfRow = new int[maxRows];
    blockTotals = tape.team().combine(totalOwnBlocks(), this::treeOf);
    rowStates = new BlockCache<>(tape, this::rowLoader);
    running = new RunningTotal[frames.stretchCount()];
    Arrays.setAll(running, _ -> new RunningTotal());
    totals = new StateSlots(calls, maxRows);
    results =
        Batch.create(calls.stream().map(call -> call.result().representation()).toList(), maxRows);
  }

  @Override
  public void evaluate(TapeBlock block, Batch output) {
    Frames.Stretch[] stretches = frames.of(block);
    totals.reset(block.count());
    for (int index = 0; index < stretches.length; index++) {
      long[] starts = stretches[index].starts();
      long[] ends = stretches[index].ends();
      RunningTotal current = running[index];
      for (int row = 0; row < block.count(); row++) {
        current.moveTo(starts[row], ends[row]);
        totals.add(row, current.total, 0);
      }
    }
    results.setCount(block.count());
    totals.finish(results);
    for (int index = 0; index < columns.size(); index++) {
      output.setColumn(columns.get(index), results.column(index));
    }
  }

  private void addRows(StateSlots total, long from, long to) {
    if (from == to) {
      return;
    }
    BlockCache.Entry<StateTree> first = rowStates.at(from);
    first.content().addTo(total, first.row(from), first.row(Math.min(to, first.end())));
    if (to > first.end()) {
      BlockCache.Entry<StateTree> last = rowStates.at(to - 1);
      blockTotals.addTo(total, first.block() + 1, last.block());
      last.content().addTo(total, 0, last.row(to));
    }
  }

  private IntFunction<StateTree> rowLoader() {
    IntFunction<Batch> reader = tape.reader(arguments);
    StateTree tree = new StateTree(calls);
    return block -> {
      Batch rows = reader.apply(block);
      StateSlots slots = tree.reset(rows.count());
      for (int row = 0; row < rows.count(); row++) {
        slotOfRow[row] = tree.slotOf(row);
      }
      slots.update(updaters, rows, slotOfRow);
      return tree;
    };
  }

  /** The totals of some blocks, from the first slot on. */
  private record Share(StateSlots totals, int blocks) {}

  private Share totalOwnBlocks() {
    IntFunction<Batch> reader = tape.reader(arguments);
    int blocks = tape.endOwnBlock() - tape.firstOwnBlock();
    StateSlots slots = new StateSlots(calls, blocks);
    for (int index = 0; index < blocks; index++) {
      Arrays.fill(slotOfRow, index);
      slots.update(updaters, reader.apply(tape.firstOwnBlock() + index), slotOfRow);
    }
    tape.charge(2 * slots.bytes());
    return new Share(slots, blocks);
  }

  private StateTree treeOf(List<Share> shares) {
    StateTree tree = new StateTree(calls);
    StateSlots slots = tree.reset(tape.blocks());
    int leaf = 0;
    for (Share share : shares) {
      for (int index = 0; index < share.blocks(); index++) {
        slots.add(tree.slotOf(leaf++), share.totals(), index);
      }
    }
    tree.build();
    return tree;
  }
}
