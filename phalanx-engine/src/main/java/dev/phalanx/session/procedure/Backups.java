package dev.phalanx.session.procedure;

import dev.phalanx.runtime.Arguments;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.session.state.SessionState;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** DBMS_BACKUP. A backup has what is committed, and leaves the caller's transaction open. */
final class Backups {
  static final Procedure CREATE_BACKUP =
      new Procedure(
          "DBMS_BACKUP.CREATE_BACKUP",
          List.of("DIRECTORY"),
          /* isFunction= */ false,
          Backups::create);

  private Backups() {}

  private static Optional<String> create(
      SessionState session, StatementContext context, Arguments arguments) {
    session.database().store().backup(directory(arguments));
    return Optional.empty();
  }

  private static Path directory(Arguments arguments) {
    try {
      return Path.of(arguments.requiredText("DIRECTORY"));
    } catch (InvalidPathException invalid) {
      throw arguments.wrong("DIRECTORY is not a path: " + invalid.getReason());
    }
  }
}
