package dev.phalanx.jdbc;

import dev.phalanx.jdbc.mapping.DriverError;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A savepoint, which has either a name or a number. */
record PhalanxSavepoint(Connection connection, int id, @Nullable String name) implements Savepoint {
  @Override
  public int getSavepointId() throws SQLException {
    if (name != null) {
      throw DriverError.INVALID_ARGUMENT.exception("a named savepoint has no id");
    }
    return id;
  }

  @Override
  public String getSavepointName() throws SQLException {
    if (name == null) {
      throw DriverError.INVALID_ARGUMENT.exception("the savepoint has no name");
    }
    return name;
  }

  /** In upper case, so that ROLLBACK TO finds a named one. No such name equals an unnamed one's. */
  String sqlName() {
    return name == null ? "number " + id : name.toUpperCase(Locale.ROOT);
  }
}
