package dev.phalanx.session.account;

import dev.phalanx.data.DatabaseException;
import dev.phalanx.data.ErrorCode;
import dev.phalanx.runtime.Settings;
import dev.phalanx.runtime.activity.SessionEntry;
import dev.phalanx.runtime.activity.SessionRegistry;
import dev.phalanx.storage.Store;
import dev.phalanx.storage.account.Accounts;
import dev.phalanx.storage.account.PasswordHash;
import dev.phalanx.storage.account.Role;
import dev.phalanx.storage.account.SessionLimits;
import dev.phalanx.storage.account.User;
import java.util.Locale;
import java.util.function.UnaryOperator;

/**
 * Lets sessions into a database. Admissions and changes of accounts take turns on its monitor, so
 * no two sessions take a user's last place, and no user is dropped while coming in. Passwords,
 * which are slow to hash, are checked outside it.
 */
public final class Doorkeeper {
  private static final ErrorCode LOGON_DENIED = new ErrorCode(1017);
  private static final ErrorCode MAY_NOT_CONNECT = new ErrorCode(1045);
  private static final ErrorCode TOO_MANY_SESSIONS = new ErrorCode(2391);
  private static final ErrorCode LOCKED = new ErrorCode(28000);

  private final Store store;
  private final SessionRegistry sessions;

  public Doorkeeper(Store store, SessionRegistry sessions) {
    this.store = store;
    this.sessions = sessions;
  }

  /**
   * The name of the user with these credentials. Until a database has had a user it takes anyone
   * for its owner, since many programs insist on passing some name.
   */
  public String authenticate(String written, String password) {
    if (written.isBlank() || accounts().lastUserId() == 0) {
      return Store.SCHEMA;
    }
    String name = identifier(written.strip());
    if (!accounts()
        .user(name)
        .flatMap(User::password)
        .orElse(PasswordHash.NONE)
        .matches(password)) {
      throw denied();
    }
    return name;
  }

  /** Registers a session of an authenticated user, if the account allows one. */
  public SessionEntry admit(String name, Settings settings) {
    return name.equals(Store.SCHEMA) ? sessions.logOn(name) : admitUser(name, settings);
  }

  /** Changes users and profiles, atomically and durably. */
  public synchronized void change(UnaryOperator<Accounts> change) {
    store.changeObjects(objects -> change.apply(new Accounts(objects)).objects());
  }

  public long sessionsOf(String user) {
    return sessions.all().stream().filter(open -> open.identity().user().equals(user)).count();
  }

  private synchronized SessionEntry admitUser(String name, Settings settings) {
    User user = accounts().user(name).orElseThrow(Doorkeeper::denied);
    if (user.isLocked()) {
      throw LOCKED.error("the account is locked; a DBA can ALTER USER " + name + " ACCOUNT UNLOCK");
    }
    if (!user.mayActAs(Role.CONNECT)) {
      throw MAY_NOT_CONNECT.error("user " + name + " lacks CREATE SESSION privilege; logon denied");
    }
    SessionLimits limits = new Authority(store, name).limits(settings);
    int allowed = limits.sessions().orElse(Integer.MAX_VALUE);
    if (sessionsOf(name) >= allowed) {
      throw TOO_MANY_SESSIONS.error(
          "exceeded simultaneous SESSIONS_PER_USER limit: profile %s allows %s %d; close one, or raise the limit"
              .formatted(limits.profile(), name, allowed));
    }
    return sessions.logOn(name);
  }

  private Accounts accounts() {
    return new Accounts(store.objects());
  }

  private static String identifier(String written) {
    return written.length() > 2 && written.startsWith("\"") && written.endsWith("\"")
        ? written.substring(1, written.length() - 1)
        : written.toUpperCase(Locale.ROOT);
  }

  private static DatabaseException denied() {
    return LOGON_DENIED.error("invalid username/password; logon denied");
  }
}
