package dev.phalanx.planner.bind;

import dev.phalanx.storage.TableSource;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a statement can read. Names are as they were parsed, without a schema. */
public interface Catalog {
  /** The table, or the view of the system. DUAL need not be among them. */
  Optional<TableSource> table(String name);

  /** The rows of a call such as {@code DBMS_XPLAN.DISPLAY(format => 'ALL')}, of boxed values. */
  Optional<TableSource> tableFunction(
      String qualifiedName, List<@Nullable Object> positional, Map<String, @Nullable Object> named);

  /** Names that an error may offer in place of a misspelled one. */
  default Collection<String> tableNames() {
    return List.of();
  }
}
