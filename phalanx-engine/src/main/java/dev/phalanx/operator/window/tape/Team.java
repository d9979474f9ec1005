package dev.phalanx.operator.window.tape;

import dev.phalanx.operator.Runner;
import dev.phalanx.operator.Worker;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * The workers whose rows make up one sequence: all servers, or one by itself. Combining waits at a
 * barrier, so all members must do it in the same order.
 */
public final class Team {
  private final Worker worker;
  private final Board board;

  /** What the members leave for each other. Barriers separate its writing from its reading. */
  private static final class Board {
    private final Object[] shares;
    private final List<Runnable> farewells = new ArrayList<>();
    private Object result = List.of();

    Board(int members) {
      shares = new Object[members];
    }
  }

  public Team(Runner runner, boolean spansServers) {
    Runner member = spansServers ? runner : runner.alone();
    worker = member.worker();
    board = member.shared(Board.class, () -> new Board(worker.peers()));
  }

  /** Gives every member the one result that is made of the shares of all, in their order. */
  @SuppressWarnings("unchecked") // All members are in the same call, and so agree on the types.
  public <S, R> R combine(S share, Function<List<S>, R> combination) {
    board.shares[worker.index()] = share;
    worker.barrier(() -> board.result = combination.apply((List<S>) List.of(board.shares)));
    return (R) board.result;
  }

  /**
   * Runs every member's action once the last has left. It does not wait, since a consumer that
   * reads the members in order needs one to end before the next can.
   */
  void leave(Runnable action) {
    synchronized (board) {
      board.farewells.add(action);
      if (board.farewells.size() == worker.peers()) {
        board.farewells.forEach(Runnable::run);
        board.farewells.clear();
      }
    }
  }

  /** The first of that many items that is this member's to work on. */
  int firstOf(int items) {
    return (int) ((long) items * worker.index() / worker.peers());
  }

  /** The first that is the next member's. */
  int endOf(int items) {
    return (int) ((long) items * (worker.index() + 1) / worker.peers());
  }
}
