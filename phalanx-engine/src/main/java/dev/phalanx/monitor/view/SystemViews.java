package dev.phalanx.monitor.view;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Every view of the system. */
public final class SystemViews {
  private static final Map<String, SystemView<?>> BY_NAME = new TreeMap<>();

  static {
    List<SystemView<?>> dynamic =
        List.of(
            MemoryViews.PGASTAT,
            MemoryViews.SQL_WORKAREA_ACTIVE,
            MemoryViews.TEMPSEG_USAGE,
            ParallelViews.PQ_TQSTAT,
            ParameterViews.PARAMETER,
            ParameterViews.SPPARAMETER,
            ParameterViews.SYSTEM_PARAMETER,
            SqlViews.SQL,
            SqlViews.SQL_PLAN_MONITOR);
    dynamic.forEach(view -> view.asDynamicViews().forEach(SystemViews::register));
    AccountViews.ALL.forEach(SystemViews::register);
    register(SqlViews.patches("DBA_SQL_PATCHES"));
    register(SqlViews.patches("USER_SQL_PATCHES"));
    List<SystemView<?>> dictionary =
        List.of(
            DictionaryViews.CONSTRAINTS,
            DictionaryViews.SEGMENTS,
            DictionaryViews.TABLES,
            DictionaryViews.TAB_COLUMNS);
    dictionary.forEach(view -> view.asDictionaryViews().forEach(SystemViews::register));
  }

  private SystemViews() {}

  /** In the order of their names. */
  public static List<SystemView<?>> all() {
    return List.copyOf(BY_NAME.values());
  }

  public static Optional<SystemView<?>> named(String name) {
    return Optional.ofNullable(BY_NAME.get(name));
  }

  private static void register(SystemView<?> view) {
    BY_NAME.put(view.name(), view);
  }
}
