package dev.phalanx.runtime;

import com.sun.management.OperatingSystemMXBean;
import dev.phalanx.data.Batch;
import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The one registry behind ALTER SESSION, ALTER SYSTEM and V$PARAMETER. */
public final class Parameters {
  /** The highest degree of parallelism. */
  public static final int MAX_DEGREE = 256;

  private static final long MEGABYTE = 1 << 20;
  private static final Map<String, Parameter<?>> BY_NAME = new TreeMap<>();

  public static final Parameter<Integer> CPU_COUNT =
      system(
          "cpu_count",
          new ParameterType.Count(1, 4096),
          Runtime.getRuntime().availableProcessors(),
          "Processors that the default degree of parallelism counts on");
  public static final Parameter<Integer> PARALLEL_THREADS_PER_CPU =
      system(
          "parallel_threads_per_cpu",
          new ParameterType.Count(1, 64),
          1,
          "Servers per processor at the default degree of parallelism");
  public static final Parameter<Integer> PARALLEL_MAX_SERVERS =
      system(
          "parallel_max_servers",
          new ParameterType.Count(0, 32_767),
          Math.max(512, 10 * Runtime.getRuntime().availableProcessors()),
          "Most parallel servers busy at once");
  public static final Parameter<BigDecimal> PARALLEL_MIN_TIME_THRESHOLD =
      session(
          "parallel_min_time_threshold",
          new ParameterType.Seconds(),
          new BigDecimal("0.002"),
          "Estimated serial seconds above which a statement runs in parallel unasked");
  public static final Parameter<Long> PARALLEL_BROADCAST_LIMIT =
      session(
          "parallel_broadcast_limit",
          new ParameterType.Size(0),
          1L << 30,
          "Bytes of a join's build side from which it is hashed rather than broadcast");
  public static final Parameter<OptimizerFeatures> OPTIMIZER_FEATURES_ENABLE =
      session(
          "optimizer_features_enable",
          new ParameterType.Features(),
          OptimizerFeatures.NATIVE,
          "Rules that distribute parallel joins: native, or those of Oracle 12.1 or 11.2");
  public static final Parameter<Long> PGA_AGGREGATE_TARGET =
      system(
          "pga_aggregate_target",
          new ParameterType.Size(4 * MEGABYTE),
          defaultMemory(),
          "Most bytes that the work areas of all statements may hold");
  public static final Parameter<Long> TEMP_SPACE_LIMIT =
      system(
          "temp_space_limit",
          new ParameterType.Limit(),
          Long.MAX_VALUE,
          "Most bytes that all statements may hold in TEMP");
  public static final Parameter<List<Path>> TEMP_DIRECTORIES =
      system(
          "temp_directories",
          new ParameterType.Directories(),
          List.of(),
          "Directories that TEMP is striped over, separated by commas");
  public static final Parameter<Long> WORK_AREA_LIMIT =
      session(
          "_work_area_limit",
          new ParameterType.Limit(),
          Long.MAX_VALUE,
          "Most bytes of the budget that one statement counts on; 0 makes everything spill");
  public static final Parameter<String> NLS_DATE_FORMAT =
      session(
          "nls_date_format",
          new ParameterType.Words(),
          "DD-MON-RR",
          "Format of implicit conversions between DATE and text");
  public static final Parameter<String> NLS_TIMESTAMP_FORMAT =
      session(
          "nls_timestamp_format",
          new ParameterType.Words(),
          "DD-MON-RR HH.MI.SSXFF AM",
          "Format of implicit conversions between TIMESTAMP and text");
  public static final Parameter<Integer> BATCH_SIZE =
      session(
          "_batch_size",
          new ParameterType.Count(1, Batch.MAX_ROWS),
          Batch.MAX_ROWS,
          "Rows per batch; the sizes of queues, runs and group tables follow it");

  private Parameters() {}

  /** Every parameter, by name. */
  public static List<Parameter<?>> all() {
    return List.copyOf(BY_NAME.values());
  }

  public static Optional<Parameter<?>> named(String name) {
    return Optional.ofNullable(BY_NAME.get(name.toLowerCase(Locale.ROOT)));
  }

  /** Half of what the machine or container has beyond the largest heap. */
  private static long defaultMemory() {
    var machine = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    long spare = machine.getTotalMemorySize() - Runtime.getRuntime().maxMemory();
    return Math.max(64, spare / 2 / MEGABYTE) * MEGABYTE;
  }

  private static <T> Parameter<T> session(
      String name, ParameterType<T> type, T value, String description) {
    return register(new Parameter<>(name, type, value, Parameter.Scope.SESSION, description));
  }

  private static <T> Parameter<T> system(
      String name, ParameterType<T> type, T value, String description) {
    return register(new Parameter<>(name, type, value, Parameter.Scope.SYSTEM, description));
  }

  private static <T> Parameter<T> register(Parameter<T> parameter) {
    BY_NAME.put(parameter.name(), parameter);
    return parameter;
  }
}
