package dev.phalanx.operator.partition;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Field;
import dev.phalanx.operator.key.Router;
import dev.phalanx.plan.Routing;
import dev.phalanx.storage.partition.Placer;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Numbers rows by their place's position among those that are worked through. A row whose place is
 * not among them can match nothing anywhere, and goes with the first.
 */
public final class PartitionRouter implements Router {
  private final Placer placer;
  private final int[] destinationOfPlace;

  /** The function turns a position into the destination. */
  public PartitionRouter(
      Routing.ByPartition routing, List<Field> fields, IntUnaryOperator destination) {
    placer = new Placer(routing.division(), routing.columns(), fields);
    destinationOfPlace = new int[Collections.max(routing.places()) + 1];
    for (int position = 0; position < routing.places().size(); position++) {
      destinationOfPlace[routing.places().get(position)] = destination.applyAsInt(position);
    }
  }

  @Override
  public void route(Batch batch, int[] destinations) {
    placer.place(batch, destinations);
    for (int row = 0; row < batch.count(); row++) {
      int place = destinations[row];
      destinations[row] =
          place >= 0 && place < destinationOfPlace.length ? destinationOfPlace[place] : 0;
    }
  }
}
