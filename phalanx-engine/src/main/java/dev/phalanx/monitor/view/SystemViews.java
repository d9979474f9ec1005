package dev.phalanx.monitor.view;

import dev.phalanx.monitor.view.dictionary.AccountViews;
import dev.phalanx.monitor.view.dictionary.DictionaryViews;
import dev.phalanx.monitor.view.dictionary.FileViews;
import dev.phalanx.monitor.view.dictionary.GrantViews;
import dev.phalanx.monitor.view.dictionary.ObjectViews;
import dev.phalanx.monitor.view.dictionary.PartitionViews;
import dev.phalanx.monitor.view.dynamic.DynamicViews;
import dev.phalanx.monitor.view.dynamic.ParameterViews;
import dev.phalanx.monitor.view.dynamic.SqlViews;
import dev.phalanx.runtime.parameter.Settings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Every view of the system. */
public final class SystemViews {
  private static final List<String> CATALOG_PREFIXES =
      List.of("USER_", "ALL_", "DBA_", "SESSION_", "NLS_", "DICT");

  private SystemViews() {}

  /** In the order of their names. */
  public static List<SystemView<?>> all() {
    Map<String, SystemView<?>> all = new TreeMap<>(Catalog.BY_NAME);
    all.putAll(DynamicViews.BY_NAME);
    return List.copyOf(all.values());
  }

  public static Optional<SystemView<?>> named(String name) {
    if (name.startsWith("V$") || name.startsWith("GV$")) {
      return Optional.ofNullable(DynamicViews.BY_NAME.get(name));
    }
    return isCatalogName(name) ? Optional.ofNullable(Catalog.BY_NAME.get(name)) : Optional.empty();
  }

  private static boolean isCatalogName(String name) {
    return CATALOG_PREFIXES.stream().anyMatch(name::startsWith);
  }

  /**
   * The views that are not V$ views. Like those, they are made when a name first looks like one.
   */
  private static final class Catalog {
    private static final Map<String, SystemView<?>> BY_NAME = new TreeMap<>();

    static {
      AccountViews.ALL.forEach(Catalog::register);
      register(SqlViews.patches("DBA_SQL_PATCHES"));
      register(SqlViews.patches("USER_SQL_PATCHES"));
      register(ParameterViews.conventions("NLS_SESSION_PARAMETERS", ViewContext::sessionSettings));
      register(ParameterViews.conventions("NLS_DATABASE_PARAMETERS", _ -> Settings.DEFAULTS));
      DictionaryViews.all().forEach(Catalog::register);
      ObjectViews.all().forEach(Catalog::register);
      FileViews.all().forEach(Catalog::register);
      GrantViews.all().forEach(Catalog::register);
      PartitionViews.all().forEach(Catalog::register);
    }

    private static void register(SystemView<?> view) {
      if (!isCatalogName(view.name())) {
        throw new IllegalArgumentException("no name would find " + view.name());
      }
      BY_NAME.put(view.name(), view);
    }
  }
}
