package dev.phalanx.px.cluster.coordinator;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.operator.Runner;
import dev.phalanx.px.cluster.ClusterJob;
import dev.phalanx.px.cluster.Member;
import dev.phalanx.px.cluster.Shuffles;
import dev.phalanx.px.cluster.Stage;
import dev.phalanx.px.cluster.StageEvent;
import dev.phalanx.px.cluster.order.Shipping;
import dev.phalanx.px.cluster.order.StageOrder;
import dev.phalanx.px.cluster.order.TaskReport;
import dev.phalanx.runtime.activity.WaitEvent;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * Runs one stage after another, and waits on the coordinator's thread for each to end.
 *
 * <p>The cluster repeats a task whose output is lost. That is right if it puts the same rows in
 * each partition as before. If it may not, as with round robin, some consumers would have seen one
 * version and some the other, so the statement's stages are all {@link Outdated}.
 */
final class Stages implements AutoCloseable {
  static final ErrorCode SERVER_DIED = new ErrorCode(12805);

  private static final Duration WITHOUT_MEMBERS = Duration.ofMinutes(1);

  private final ClusterLink link;
  private final Tally tally;
  private final Function<StageOrder, Stage.Code> packer;
  private final Runner coordinator;
  private final BlockingQueue<StageEvent> events = new LinkedBlockingQueue<>();
  private final ClusterJob job;
  private final Map<Integer, Stage> submitted = new HashMap<>();
  private final Set<Integer> unrepeatable = new HashSet<>();

  /** A task has run again that may have made other rows. */
  static final class Outdated extends RuntimeException {}

  Stages(
      ClusterLink link,
      String description,
      Tally tally,
      Function<StageOrder, Stage.Code> packer,
      Runner coordinator) {
    this.link = link;
    this.tally = tally;
    this.packer = packer;
    this.coordinator = coordinator;
    requireCluster();
    job = link.cluster().open(description, events::add);
    coordinator
        .context()
        .cancellation()
        .onCancel(() -> events.add(new StageEvent.Ended(Optional.empty())));
  }

  int nextId() {
    return submitted.size();
  }

  /** Whether the loss of some output would have all stages run again. */
  boolean canBeOutdated() {
    return !unrepeatable.isEmpty();
  }

  Shuffles shuffles() {
    return job;
  }

  /**
   * Returns the reports of its tasks, in order.
   *
   * @param queue the table queue that it fills
   */
  List<TaskReport.Done> run(StageOrder order, OptionalInt queue, boolean isRepeatable) {
    String name = queue.isPresent() ? ":TQ%d".formatted(10_000 + queue.getAsInt()) : "stored rows";
    int partitions = order.output().partitions() + order.keys().size();
    submitted.put(
        order.id(),
        new Stage(
            order.id(), name, order.tasks(), partitions, order.readStages(), packer.apply(order)));
    tally.begin(order, queue);
    complete(order.id());
    if (!isRepeatable) {
      unrepeatable.add(order.id());
    }
    return tally.reportsOf(order.id());
  }

  /** Runs the tasks of a stage whose output is missing. */
  void complete(int stage) {
    coordinator.worker().checkpoint();
    requireCluster();
    job.submit(Objects.requireNonNull(submitted.get(stage)));
    while (true) {
      StageEvent event = coordinator.waitFor(WaitEvent.EXECUTE_REPLY, this::nextEvent);
      coordinator.worker().checkpoint();
      switch (event) {
        case StageEvent.Started(int id, int task, Member member) ->
            tally.started(id, task, link.numberOf(member));
        case StageEvent.Reported(Member member, byte[] report) ->
            accept(member, Shipping.unpack(report, TaskReport.class));
        case StageEvent.Ended(Optional<String> failure) -> {
          if (failure.isPresent()) {
            throw died(failure.get());
          }
          return;
        }
      }
    }
  }

  @Override
  public void close() {
    job.close();
  }

  static DatabaseException died(String reason) {
    return SERVER_DIED.error("parallel query server died unexpectedly: " + reason);
  }

  private void accept(Member member, TaskReport report) {
    int instance = link.numberOf(member);
    switch (report) {
      case TaskReport.Failed failed ->
          throw failed
              .code()
              .error(
                  "%s\n%s: error signaled in parallel query server %s, instance %s:%s (%d)"
                      .formatted(
                          failed.reason(),
                          ErrorCode.SERVER_ERROR,
                          tally.started(failed.stage(), failed.task(), instance),
                          member.host(),
                          member.id(),
                          instance));
      case TaskReport.Done done when unrepeatable.contains(done.stage()) -> throw new Outdated();
      case TaskReport.Done done -> tally.finished(done, instance);
    }
  }

  private void requireCluster() {
    if (!link.cluster().isAlive()) {
      throw died(
          "the cluster '"
              + link.master()
              + "' has dropped this driver; run the statement again to reconnect");
    }
  }

  /** A cluster would wait for ever for members to come back. */
  private StageEvent nextEvent() {
    long lastSeen = System.nanoTime();
    try {
      while (true) {
        StageEvent event = events.poll(1, TimeUnit.SECONDS);
        if (event != null) {
          return event;
        }
        if (!link.cluster().slots().isEmpty()) {
          lastSeen = System.nanoTime();
        }
        requireCluster();
        if (System.nanoTime() - lastSeen > WITHOUT_MEMBERS.toNanos()) {
          throw died("the cluster '" + link.master() + "' has no executor left");
        }
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw ErrorCode.CANCELLED.error("the coordinator was interrupted");
    }
  }
}
