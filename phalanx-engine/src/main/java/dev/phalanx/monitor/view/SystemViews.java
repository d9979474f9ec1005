package dev.phalanx.monitor.view;

import dev.phalanx.runtime.Settings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Every view of the system. */
public final class SystemViews {
  private static final Map<String, SystemView<?>> BY_NAME = new TreeMap<>();

  static {
    AccountViews.ALL.forEach(SystemViews::register);
    register(SqlViews.patches("DBA_SQL_PATCHES"));
    register(SqlViews.patches("USER_SQL_PATCHES"));
    register(ParameterViews.conventions("NLS_SESSION_PARAMETERS", ViewContext::sessionSettings));
    register(ParameterViews.conventions("NLS_DATABASE_PARAMETERS", _ -> Settings.DEFAULTS));
    DictionaryViews.all().forEach(SystemViews::register);
    ObjectViews.all().forEach(SystemViews::register);
    PartitionViews.all().forEach(SystemViews::register);
  }

  private SystemViews() {}

  /** In the order of their names. */
  public static List<SystemView<?>> all() {
    Map<String, SystemView<?>> all = new TreeMap<>(BY_NAME);
    all.putAll(DynamicViews.BY_NAME);
    return List.copyOf(all.values());
  }

  public static Optional<SystemView<?>> named(String name) {
    boolean isDynamic = name.startsWith("V$") || name.startsWith("GV$");
    return Optional.ofNullable((isDynamic ? DynamicViews.BY_NAME : BY_NAME).get(name));
  }

  private static void register(SystemView<?> view) {
    BY_NAME.put(view.name(), view);
  }
}
