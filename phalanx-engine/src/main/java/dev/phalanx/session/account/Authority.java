package dev.phalanx.session.account;

import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.files.path.PathGuard;
import dev.phalanx.runtime.file.MemoryFiles;
import dev.phalanx.runtime.parameter.Parameters;
import dev.phalanx.runtime.parameter.Settings;
import dev.phalanx.storage.Store;
import dev.phalanx.storage.account.Accounts;
import dev.phalanx.storage.account.Clearance;
import dev.phalanx.storage.account.Role;
import dev.phalanx.storage.account.SessionLimits;
import dev.phalanx.storage.account.User;
import dev.phalanx.storage.manifest.Backup;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * The rights and limits of one session. They are read from the catalog at each use, so a change
 * reaches the next statement of sessions that are open. The owner has every right and no limit.
 */
public final class Authority {

  private static final ErrorCode INVALID_FILE_OPERATION = new ErrorCode(29283);
  private static final Pattern STORAGE_FILE =
      Pattern.compile("(?i)phalanx\\.(manifest.*|lock)|.*\\.segment|init\\.ora");

  private final Store store;
  private final Principal principal;

  Authority(Store store, Principal principal) {
    this.store = store;
    this.principal = principal;
  }

  public String user() {
    return principal.user();
  }

  public boolean isRemote() {
    return principal instanceof Principal.Remote;
  }

  public boolean isDba() {
    return mayActAs(Role.DBA);
  }

  /** What the session may do to tables and other objects. */
  public Clearance clearance() {
    return isDba() ? Clearance.unlimited(store) : Clearance.of(store, user());
  }

  /**
   * Refuses the deed, such as {@code ALTER SYSTEM}, unless the user has the role or is a DBA, and
   * may make changes.
   */
  public void require(Role role, String deed) {
    if (!mayActAs(role)) {
      throw Clearance.INSUFFICIENT_PRIVILEGES.error(
          "insufficient privileges: %s needs the role %s, which a DBA can grant to %s"
              .formatted(deed, role, user()));
    }
    requireWriter(deed);
  }

  /** Refuses the deed if the user may only read, whatever other roles the user has. */
  public void requireWriter(String deed) {
    if (!isOwner() && accounts().user(user()).filter(User::isReadOnly).isPresent()) {
      throw Clearance.INSUFFICIENT_PRIVILEGES.error(
          "insufficient privileges: %s makes a change, and %s has the role READ_ONLY, which a DBA can revoke"
              .formatted(deed, user()));
    }
  }

  /**
   * A session in the database's own process reaches every file that the process can, but cannot
   * overwrite those that hold the database.
   *
   * @param isTrace tells the files that hold the statements of sessions
   */
  public PathGuard pathGuard(Predicate<Path> isTrace) {
    return isRemote()
        ? new DirectoryGuard(accounts(), user(), isTrace.or(this::isInDatabase))
        : this::protectStorage;
  }

  public SessionLimits limits(Settings settings) {
    if (isOwner() || !settings.get(Parameters.RESOURCE_LIMIT)) {
      return SessionLimits.NONE;
    }
    Accounts accounts = accounts();
    return accounts.user(user()).map(accounts::limitsOf).orElse(SessionLimits.NONE);
  }

  private boolean mayActAs(Role role) {
    return isOwner() || accounts().user(user()).filter(found -> found.mayActAs(role)).isPresent();
  }

  private void protectStorage(Path path, PathGuard.Access access) {
    if (access == PathGuard.Access.WRITE
        && isInDatabase(path)
        && STORAGE_FILE.matcher(path.getFileName().toString()).matches()) {
      throw INVALID_FILE_OPERATION.error(
          "cannot write '"
              + path
              + "': the database keeps its data under that name; choose another");
    }
  }

  /** Backups and other databases count, since they too hold the hashes of passwords. */
  private boolean isInDatabase(Path path) {
    return Backup.covers(path)
        || (!(store.files() instanceof MemoryFiles) && path.startsWith(store.files().location()));
  }

  private boolean isOwner() {
    return user().equals(Store.SCHEMA);
  }

  private Accounts accounts() {
    return new Accounts(store.objects());
  }
}
