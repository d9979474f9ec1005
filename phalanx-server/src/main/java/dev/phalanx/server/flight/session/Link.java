package dev.phalanx.server.flight.session;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * One network connection, and the sessions that were opened on it. They end with it, which is the
 * only goodbye that most clients say, and their tokens mean nothing on another connection.
 *
 * <p>Its monitor guards the sessions. It is held while they close, and while one is opened for a
 * client that sends its password with every call.
 */
public final class Link {
  private static final ErrorCode NOT_LOGGED_ON = new ErrorCode(1012);

  private final Map<String, ClientSession> byToken = new HashMap<>();
  private boolean isClosed;

  /** Takes the session over. */
  public synchronized ClientSession add(ClientSession session) {
    if (isClosed) {
      session.close();
      throw notLoggedOn();
    }
    byToken.values().removeIf(ClientSession::isClosed);
    byToken.put(session.token(), session);
    return session;
  }

  public synchronized ClientSession withToken(String token) {
    ClientSession session = byToken.get(token);
    if (session == null || session.isClosed()) {
      throw notLoggedOn();
    }
    return session;
  }

  public synchronized Optional<ClientSession> ofUser(String user) {
    return byToken.values().stream()
        .filter(session -> !session.isClosed() && session.user().equals(user))
        .findAny();
  }

  /** Stops their statements, rolls them back, and waits for that. */
  public synchronized void close() {
    isClosed = true;
    byToken.values().forEach(ClientSession::close);
    byToken.clear();
  }

  private static DatabaseException notLoggedOn() {
    return NOT_LOGGED_ON.signal(
        "not logged on: a session ends with its network connection, and is rolled back; connect again");
  }
}
