package dev.phalanx.planner.order.steer;

import dev.phalanx.planner.hint.Alias;
import dev.phalanx.planner.hint.Origin;
import dev.phalanx.planner.hint.QueryBlock;
import dev.phalanx.planner.hint.Target;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * The scans of a rewritten relation, each with a name of its own. Rewrites go by rule, so the names
 * are the same whenever the statement is planned.
 */
public final class Readings {
  private record Reading(Origin origin, Alias alias, int copy) {
    boolean isNamedBy(Target target) {
      return target.copy() == Target.EVERY_COPY
          ? origin.isWithin(target.alias())
          : alias.equals(target.alias()) && copy == target.copy();
    }
  }

  private final IdentityHashMap<Relation, List<Reading>> readings = new IdentityHashMap<>();
  private final Map<Alias, Integer> copies = new HashMap<>();
  private final Alias unnamed;

  public Readings(Relation root, QueryBlock top) {
    unnamed = new Alias(top, Alias.UNNAMED);
    in(root);
  }

  /** The name that stands for this scan or stored scan, and for no other. */
  public Target nameOf(Relation scan) {
    Reading reading = in(scan).getFirst();
    boolean alone =
        !reading.alias().equals(unnamed) && copies.getOrDefault(reading.alias(), 0) == 1;
    return new Target(reading.alias(), alone ? Target.EVERY_COPY : reading.copy(), true);
  }

  /** Whether the relation reads something of the target. */
  public boolean touches(Relation relation, Target target) {
    return in(relation).stream().anyMatch(reading -> reading.isNamedBy(target));
  }

  /** Whether it reads nothing else, apart from rows that a rewrite made up. */
  public boolean isWithin(Relation relation, Target target) {
    return touches(relation, target)
        && in(relation).stream()
            .allMatch(reading -> reading.isNamedBy(target) || reading.origin().equals(Origin.NONE));
  }

  /** Whether the target is a table that the relation reads, rather than a view around one. */
  public boolean isTableOf(Relation relation, Target target) {
    return in(relation).stream().anyMatch(reading -> reading.alias().equals(target.alias()));
  }

  private List<Reading> in(Relation relation) {
    List<Reading> known = readings.get(relation);
    if (known == null) {
      known =
          switch (relation) {
            case Relation.Scan scan -> List.of(next(scan.origin()));
            case Relation.StoredScan scan -> List.of(next(scan.origin()));
            default -> {
              List<Reading> all = new ArrayList<>();
              Relations.inputs(relation).forEach(input -> all.addAll(in(input)));
              yield all;
            }
          };
      readings.put(relation, known);
    }
    return known;
  }

  private Reading next(Origin origin) {
    Alias alias = origin.innermost().filter(own -> !own.isWholeBlock()).orElse(unnamed);
    return new Reading(origin, alias, copies.merge(alias, 1, Integer::sum));
  }
}
