package dev.phalanx.spark;

import dev.phalanx.px.cluster.Cluster;
import dev.phalanx.px.cluster.ClusterJob;
import dev.phalanx.px.cluster.Member;
import dev.phalanx.px.cluster.StageEvent;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.apache.spark.SparkContext;
import org.apache.spark.status.api.v1.ExecutorSummary;
import scala.jdk.javaapi.CollectionConverters;

/**
 * One database's use of the JVM's SparkContext. Connecting waits for the executors to register, a
 * minute at most.
 */
final class SparkCluster implements Cluster {
  private static final Duration FIRST_EXECUTOR = Duration.ofMinutes(1);

  /** Spark does not say how many executors are coming, but those of one cluster start together. */
  private static final Duration FURTHER_EXECUTOR = Duration.ofSeconds(2);

  private static final Duration LOOK_AGAIN = Duration.ofMillis(50);

  private final SparkContext context;
  private final TaskStarts starts = new TaskStarts();

  private SparkCluster(SparkContext context) {
    this.context = context;
  }

  static SparkCluster connect(String master) {
    SparkCluster cluster = new SparkCluster(Driver.acquire(master));
    try {
      cluster.context.addSparkListener(cluster.starts);
      OwnCode.addTo(cluster.context);
      cluster.awaitExecutors();
      return cluster;
    } catch (RuntimeException | Error failure) {
      cluster.close();
      throw failure;
    }
  }

  @Override
  public Map<Member, Integer> slots() {
    Map<Member, Integer> slots = new LinkedHashMap<>();
    executors().forEach(executor -> slots.put(memberOf(executor), executor.maxTasks()));
    return slots;
  }

  @Override
  public boolean isAlive() {
    return !context.isStopped();
  }

  @Override
  public ClusterJob open(String description, Consumer<StageEvent> listener) {
    return new SparkJob(context, description, listener, starts);
  }

  @Override
  public void close() {
    if (isAlive()) {
      context.removeSparkListener(starts);
    }
    Driver.release(context);
  }

  /** The driver is among them only under a local master, where it has slots. */
  private List<ExecutorSummary> executors() {
    if (!isAlive()) {
      return List.of();
    }
    return CollectionConverters.asJava(context.statusStore().executorList(true)).stream()
        .filter(executor -> executor.maxTasks() > 0)
        .sorted(Comparator.comparing(ExecutorSummary::addTime))
        .toList();
  }

  private void awaitExecutors() {
    Instant end = Instant.now().plus(FIRST_EXECUTOR);
    while (isAlive() && Instant.now().isBefore(end)) {
      List<ExecutorSummary> executors = executors();
      if (!executors.isEmpty()) {
        Instant settled = executors.getLast().addTime().toInstant().plus(FURTHER_EXECUTOR);
        if (context.isLocal() || Instant.now().isAfter(settled)) {
          return;
        }
      }
      LockSupport.parkNanos(LOOK_AGAIN.toNanos());
    }
    // Under dynamic allocation executors come only when there are tasks for them.
    boolean comeLater =
        isAlive() && context.getConf().getBoolean("spark.dynamicAllocation.enabled", false);
    if (executors().isEmpty() && !comeLater) {
      throw Driver.unreachable(
          context.master(),
          "it has given this driver no executor; check that its workers have free cores and"
              + " spark.executor.memory, and can reach spark.driver.host");
    }
  }

  private static Member memberOf(ExecutorSummary executor) {
    String address = executor.hostPort();
    return new Member(executor.id(), address.replaceFirst(":\\d+$", ""));
  }
}
