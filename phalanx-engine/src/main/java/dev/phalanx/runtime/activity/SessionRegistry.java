package dev.phalanx.runtime.activity;

import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** The sessions of one database. Its monitor is held only while a map is read or changed. */
public final class SessionRegistry {

  private final Map<Integer, SessionEntry> sessions = new LinkedHashMap<>();
  private final Map<String, Integer> serverSids = new HashMap<>();
  private int lastSid;
  private long lastAuditId;

  public synchronized SessionEntry logOn(String user) {
    int serial = ThreadLocalRandom.current().nextInt(SessionIdentity.MAX_SERIAL) + 1;
    SessionEntry session =
        new SessionEntry(
            new SessionIdentity(++lastSid, serial, ++lastAuditId, user, Instant.now()));
    sessions.put(lastSid, session);
    return session;
  }

  public synchronized void logOff(SessionEntry session) {
    sessions.remove(session.identity().sid());
  }

  /** The SID of a parallel server's sessions, which no user's session has. */
  public synchronized int serverSid(String name) {
    return serverSids.computeIfAbsent(name, _ -> ++lastSid);
  }

  /** In the order of their SIDs. */
  public synchronized List<SessionEntry> all() {
    return List.copyOf(sessions.values());
  }

  public synchronized Optional<SessionEntry> find(int sid) {
    return Optional.ofNullable(sessions.get(sid));
  }
}
