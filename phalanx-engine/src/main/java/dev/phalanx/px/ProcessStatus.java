package dev.phalanx.px;

import java.util.Optional;

/**
 * One process of a statement at one moment.
 *
 * @param name a server's, such as P000, or QC
 * @param set of servers, from 1; 0 for the coordinator
 * @param number within the set, from 1; 0 for the coordinator
 * @param thread while it works for this statement
 */
public record ProcessStatus(
    String name,
    int set,
    int number,
    Optional<Thread> thread,
    long messagesSent,
    long messagesReceived) {}
