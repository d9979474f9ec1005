package dev.phalanx.operator;

import dev.phalanx.memory.RowStore;
import dev.phalanx.operator.key.KeyColumns;
import dev.phalanx.plan.PlanNode;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * A WITH result that is read several times. What each worker stored is one granule to its readers.
 * Workers meet at a barrier before any of them reads it, and at another before any frees its part.
 */
final class StoredResult {
  private final List<RowStore> parts = new CopyOnWriteArrayList<>();

  private StoredResult() {}

  static void store(Runner runner, PlanNode.Store node, Sink sink) {
    RowStore rows = runner.store(node.definition());
    of(runner, node.header().id()).parts.add(rows);
    runner.worker().barrier(() -> {});
    runner.run(node.body(), sink);
    runner.worker().barrier(() -> {});
    of(runner, node.header().id()).parts.remove(rows);
    rows.free();
  }

  static void scan(Runner runner, PlanNode.StoredScan node, Sink sink) {
    List<RowStore> parts = of(runner, node.store()).parts;
    Claims claims = runner.shared(Claims.class, Claims::new);
    for (int part = claims.first(runner); part < parts.size(); part = claims.after(part, runner)) {
      KeyColumns columns = new KeyColumns(node.columns(), parts.get(part).layout());
      for (RowStore.Reader reader = parts.get(part).read(runner.batchSize(), columns.asSet());
          reader.next(); ) {
        if (!runner.emit(columns.of(reader.batch()), sink)) {
          return;
        }
      }
    }
  }

  private static StoredResult of(Runner runner, int store) {
    return runner.instance().shared().get(store, StoredResult.class, StoredResult::new);
  }
}
