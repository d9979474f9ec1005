package dev.phalanx.session.account;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.value.Literals;
import dev.phalanx.files.path.FileResolver;
import dev.phalanx.files.path.PathGuard;
import dev.phalanx.planner.access.Access;
import dev.phalanx.storage.account.Accounts;
import dev.phalanx.storage.account.Grants;
import dev.phalanx.storage.account.Privilege;
import dev.phalanx.storage.account.User;
import dev.phalanx.storage.object.Directory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Keeps a remote session under the directories that are granted to its user, as they are when the
 * guard is made. A refusal is the same whatever the path and whatever is there.
 */
final class DirectoryGuard implements PathGuard {
  private static final ErrorCode ACCESS_DENIED = new ErrorCode(29289);

  private final String user;
  private final List<Granted> granted = new ArrayList<>();
  private final Predicate<Path> isDatabaseFile;

  private record Granted(Directory directory, Path folder, Privilege privilege) {}

  DirectoryGuard(Accounts accounts, String user, Predicate<Path> isDatabaseFile) {
    this.user = user;
    this.isDatabaseFile = isDatabaseFile;
    Optional<User> account = accounts.userOrOwner(user);
    for (Directory directory : Directory.all(accounts.objects())) {
      Grants grants = Grants.of(accounts.objects(), Grants.onDirectory(directory.name()));
      for (Privilege privilege : List.of(Privilege.READ, Privilege.WRITE)) {
        if (account.filter(found -> accounts.allows(found, privilege, grants)).isPresent()) {
          granted.add(
              new Granted(directory, FileResolver.real(Path.of(directory.path())), privilege));
        }
      }
    }
  }

  @Override
  public void require(Path path, Access access) {
    Privilege privilege =
        switch (access) {
          case READ -> Privilege.READ;
          case WRITE -> Privilege.WRITE;
        };
    List<Granted> usable =
        granted.stream().filter(grant -> grant.privilege() == privilege).toList();
    if (usable.stream().noneMatch(grant -> liesIn(path, grant.folder()))
        || isDatabaseFile.test(path)) {
      throw refusal(privilege, usable);
    }
  }

  /**
   * A link that is still in the path leads nowhere, and "no such file" would tell that of its
   * target.
   */
  private static boolean liesIn(Path path, Path folder) {
    if (!path.startsWith(folder) || (path.equals(folder) && !Files.isDirectory(folder))) {
      return false;
    }
    for (Path part = path; part != null && !part.equals(folder); part = part.getParent()) {
      if (Files.isSymbolicLink(part)) {
        return false;
      }
    }
    return true;
  }

  private DatabaseException refusal(Privilege privilege, List<Granted> usable) {
    String places =
        usable.stream()
            .map(grant -> Literals.ofText(grant.directory().path()))
            .collect(Collectors.joining(", "));
    return ACCESS_DENIED.error(
        "directory access denied: through a server, %s may %s %s; a DBA can CREATE DIRECTORY d AS 'path' and GRANT %s ON DIRECTORY d TO %s"
            .formatted(
                user,
                privilege.name().toLowerCase(Locale.ROOT),
                usable.isEmpty()
                    ? "no file"
                    : "only files under "
                        + places
                        + " that are not of a database, a backup or a trace",
                privilege,
                user));
  }
}
