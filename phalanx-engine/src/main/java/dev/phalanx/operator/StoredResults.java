package dev.phalanx.operator;

import dev.phalanx.data.Representation;
import dev.phalanx.memory.RowStore;
import dev.phalanx.operator.key.KeyColumns;
import dev.phalanx.plan.PlanNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The WITH results of one worker. Each worker reads back the rows that it produced. */
final class StoredResults {
  private final Runner runner;
  private final Map<Integer, Stored> byNode = new HashMap<>();

  private record Stored(RowStore rows, List<Representation> layout) {}

  StoredResults(Runner runner) {
    this.runner = runner;
  }

  void store(PlanNode.Store node, Sink sink) {
    List<Representation> layout = Runner.layout(node.definition());
    RowStore rows = new RowStore(layout, runner.memory());
    runner.consume(node.definition(), rows::append);
    byNode.put(node.header().id(), new Stored(rows, layout));
    runner.run(node.body(), sink);
    rows.free();
  }

  void scan(PlanNode.StoredScan node, Sink sink) {
    Stored stored = Objects.requireNonNull(byNode.get(node.store()));
    KeyColumns columns = new KeyColumns(node.columns(), stored.layout());
    RowStore.Reader reader = stored.rows().read(runner.batchSize(), columns.asSet());
    boolean wanted = true;
    while (wanted && reader.next()) {
      wanted = runner.emit(columns.of(reader.batch()), sink);
    }
  }
}
