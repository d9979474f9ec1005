package dev.phalanx.runtime.activity;

import java.time.Instant;

/**
 * What tells a session from all others.
 *
 * @param sid not used again while the database is open
 * @param serial keeps a command that names a session of an earlier opening from hitting this one
 * @param auditId AUDSID, which the session's parallel servers copy
 */
public record SessionIdentity(int sid, int serial, long auditId, String user, Instant logonTime) {
  public static final int MAX_SERIAL = 65_535;
}
