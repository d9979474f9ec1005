package dev.phalanx.memory;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Divides a budget among the running statements. Each gets what it claims; if that is too much, the
 * largest claims are cut to one level. What remains is divided equally, and an eighth always does,
 * so that a small statement finds room beside the largest. Reading takes no lock.
 */
final class Shares {
  private final List<Long> claims = new ArrayList<>();
  private volatile Division division;

  private record Division(long budget, long level, long extra, long largest, boolean isContended) {}

  Shares(long budget) {
    division = divide(budget);
  }

  long budget() {
    return division.budget();
  }

  synchronized void setBudget(long budget) {
    division = divide(budget);
  }

  synchronized void add(long claim) {
    claims.add(claim);
    Collections.sort(claims);
    division = divide(budget());
  }

  synchronized void remove(long claim) {
    claims.remove(Long.valueOf(claim));
    division = divide(budget());
  }

  long of(long claim) {
    Division now = division;
    return Math.min(claim, now.level()) + now.extra();
  }

  long largest() {
    return division.largest();
  }

  /** Whether the statements together want more than there is. */
  boolean isContended() {
    return division.isContended();
  }

  /** The part of a claim that one statement can be promised. */
  static long reservable(long claim, long budget) {
    return Math.min(claim, budget - budget / 8);
  }

  private Division divide(long budget) {
    long claimable = reservable(budget, budget);
    long given = 0;
    long wanted = 0;
    long level = 0;
    for (int index = 0; index < claims.size(); index++) {
      level = Math.min(claims.get(index), (claimable - given) / (claims.size() - index));
      given += level;
      wanted += reservable(claims.get(index), budget);
    }
    long extra = (budget - given) / Math.max(1, claims.size());
    return new Division(budget, level, extra, level + extra, wanted > budget);
  }
}
