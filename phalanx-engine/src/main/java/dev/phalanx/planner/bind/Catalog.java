package dev.phalanx.planner.bind;

import dev.phalanx.files.FileFunctions;
import dev.phalanx.function.ScalarFunction;
import dev.phalanx.planner.bind.expression.Routines;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.sql.tree.QualifiedName;
import dev.phalanx.storage.object.View;
import dev.phalanx.storage.source.ColumnDefinition;
import dev.phalanx.storage.source.TableSource;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a statement can read. Names are as they were parsed, and may be those of synonyms. */
public interface Catalog extends Routines {
  /** The table, or the view of the system. DUAL need not be among them. */
  Optional<TableSource> table(QualifiedName name);

  default Optional<View> view(QualifiedName name) {
    return Optional.empty();
  }

  @Override
  default Optional<ScalarFunction> routine(QualifiedName name, int argumentCount) {
    return Optional.empty();
  }

  /** Fails unless the rows of what has that name, if anything does, may be read. */
  default void requireReadable(QualifiedName name) {}

  /** What else may be wrong if a name is not found, to follow the words "does not exist". */
  default String doubt() {
    return "";
  }

  /** The same objects, for the names in the defaults and checks of a table in that schema. */
  default Catalog inRulesOf(String schema) {
    return this;
  }

  /** The same objects, for the names in a view's text, which has the rights of its owner. */
  default Catalog inside(View view) {
    return this;
  }

  /** The rows of a call such as {@code DBMS_XPLAN.DISPLAY(format => 'ALL')}, of boxed values. */
  Optional<TableSource> tableFunction(
      String qualifiedName, List<@Nullable Object> positional, Map<String, @Nullable Object> named);

  /**
   * The rows that a call such as {@code READ_CSV('sales.csv')} names, for a table's columns or for
   * none.
   */
  default Optional<TableSource> files(
      FileFunctions.Call call, List<ColumnDefinition> declared, StatementContext context) {
    return Optional.empty();
  }

  /** The rows of the external table of that name, which {@link #table} does not find. */
  default Optional<TableSource> externalTable(QualifiedName name, StatementContext context) {
    return Optional.empty();
  }

  /** Names that an error may offer in place of a misspelled one. */
  default Collection<String> tableNames() {
    return List.of();
  }
}
