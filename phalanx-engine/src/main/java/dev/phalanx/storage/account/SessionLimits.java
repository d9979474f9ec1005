package dev.phalanx.storage.account;

import java.time.Duration;
import java.util.Optional;

/** What a user's profile allows. A part is empty if there is no such limit. */
public record SessionLimits(
    String profile,
    Optional<Duration> cpuPerCall,
    Optional<Integer> degree,
    Optional<Integer> sessions) {
  public static final SessionLimits NONE =
      new SessionLimits(
          ResourceProfile.DEFAULT, Optional.empty(), Optional.empty(), Optional.empty());
}
