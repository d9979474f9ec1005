package dev.phalanx.session.command.definition;

import dev.phalanx.data.ErrorCode;
import dev.phalanx.runtime.Degree;
import dev.phalanx.session.state.SessionCatalog;
import dev.phalanx.sql.tree.QualifiedName;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rules that both forms of CREATE TABLE follow. */
final class NewTables {
  private static final ErrorCode NAME_IN_USE = new ErrorCode(955);

  private NewTables() {}

  /** Whether to create the table: false if it exists and IF NOT EXISTS allows that. */
  static boolean isNeeded(SessionCatalog catalog, QualifiedName name, boolean ifNotExists) {
    SessionCatalog.requireSchema(name);
    boolean exists = catalog.storedTable(name).isPresent();
    if (exists && !ifNotExists) {
      throw NAME_IN_USE.error(
          "name " + name + " is already used by an existing table; drop it or choose another name",
          name.position());
    }
    return !exists;
  }

  static Degree degree(@Nullable Degree stated) {
    return Objects.requireNonNullElse(stated, Degree.SERIAL);
  }
}
