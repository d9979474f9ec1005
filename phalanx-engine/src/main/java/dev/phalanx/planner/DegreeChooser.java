package dev.phalanx.planner;

import dev.phalanx.planner.estimate.Costs;
import dev.phalanx.planner.logical.BoundStatement;
import dev.phalanx.planner.logical.Relation;
import dev.phalanx.planner.logical.Relations;
import dev.phalanx.planner.order.OrderedJoins;
import dev.phalanx.planner.physical.distribution.Rules;
import dev.phalanx.runtime.Degree;
import dev.phalanx.runtime.Parameters;
import dev.phalanx.runtime.Settings;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.source.RowsSource;
import dev.phalanx.storage.source.SeriesSource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Decides a statement's degree of parallelism. The first of these that says anything decides: a
 * statement hint, object hints, the session, the tables' degrees, the estimated time.
 */
final class DegreeChooser {
  /**
   * A number of servers, 1 for none, and what the plan display says about it.
   *
   * @param isOfObjects whether it is the degree of some tables rather than of the whole statement
   */
  record Choice(int servers, List<String> notes, boolean isOfObjects) {
    static final Choice SERIAL = new Choice(1, List.of());

    Choice(int servers, List<String> notes) {
      this(servers, notes, false);
    }

    Choice ofObjects() {
      return new Choice(servers, notes, true);
    }
  }

  /** Servers would not load a shorter series much sooner than one process does. */
  private static final long SHORTEST_PARALLEL_SERIES = 250_000;

  /** Rows that the statement itself spells out or makes up do not count as tables. */
  private final List<Relation.Scan> tables = new ArrayList<>();

  private final BoundStatement statement;
  private final Optional<BoundStatement.Write> write;
  private final double serialSeconds;
  private final Settings settings;
  private long longestSeries;

  /** Writing has a part in the degree only if servers may do it. */
  DegreeChooser(
      BoundStatement statement, boolean serversWrite, OrderedJoins ordered, Settings settings) {
    write = statement.write().filter(_ -> serversWrite);
    this.statement = statement;
    this.settings = settings;
    double writing =
        write.isPresent() ? Costs.write(ordered.rows(), ordered.root().output().size()) : 0;
    serialSeconds = ordered.serialSeconds() + writing;
    collectSources(ordered.root());
  }

  Choice choose(SessionDegree session) {
    if (tables.isEmpty() && longestSeries == 0) {
      return Choice.SERIAL;
    }
    return switch (statement.hint()) {
      case BoundStatement.DegreeHint.Stated(Degree degree) ->
          stated(degree.resolve(settings), "hint");
      case BoundStatement.DegreeHint.Computed _ -> computed();
      case BoundStatement.DegreeHint.Manual _ -> byObjects(session, Choice.SERIAL);
      case BoundStatement.DegreeHint.None _ -> byObjects(session, computed());
    };
  }

  /**
   * The tables of a parallel statement that one process reads: those hinted so, and under Oracle's
   * rules those that have no part in a degree that others gave. If that leaves the servers no table
   * at all, the statement's degree prevails.
   */
  Set<Relation.Scan> serialTables(Choice choice, Rules rules) {
    boolean needsOwnDegree = choice.isOfObjects() && rules.followOracle();
    Set<Relation.Scan> serial = new HashSet<>();
    for (Relation.Scan scan : tables) {
      Optional<Degree> degree = scan.hintedDegree();
      if (degree.isEmpty() && needsOwnDegree && scan.source() instanceof Table table) {
        degree = Optional.of(table.degree());
      }
      if (degree.filter(Degree.SERIAL::equals).isPresent()) {
        serial.add(scan);
      }
    }
    return choice.servers() == 1 || serial.containsAll(tables) ? Set.of() : serial;
  }

  private Choice byObjects(SessionDegree session, Choice otherwise) {
    // The rows of a series alone are expected in order, unless they are many and go into a table.
    if (tables.isEmpty() && (write.isEmpty() || longestSeries < SHORTEST_PARALLEL_SERIES)) {
      return Choice.SERIAL;
    }
    int hinted = 1;
    int declared = write.map(target -> target.degree().resolve(settings)).orElse(1);
    boolean allHinted = !tables.isEmpty();
    for (Relation.Scan scan : tables) {
      if (scan.hintedDegree().isPresent()) {
        hinted = Math.max(hinted, scan.hintedDegree().get().resolve(settings));
        continue;
      }
      allHinted = false;
      if (scan.source() instanceof Table table) {
        declared = Math.max(declared, table.degree().resolve(settings));
      }
    }
    if (hinted > 1 || allHinted) {
      Choice choice = stated(hinted, "hint");
      return session instanceof SessionDegree.Forced ? choice : choice.ofObjects();
    }
    if (session instanceof SessionDegree.Forced(Degree degree)) {
      return stated(degree.resolve(settings), "session");
    }
    if (session instanceof SessionDegree.Disabled && write.isEmpty()) {
      return Choice.SERIAL;
    }
    return declared > 1 ? stated(declared, "table property").ofObjects() : otherwise;
  }

  private Choice stated(int wanted, String reason) {
    if (wanted < 2) {
      return Choice.SERIAL;
    }
    int servers = capped(wanted);
    String cause = servers < wanted ? "degree limit" : reason;
    return new Choice(
        servers, List.of("Degree of Parallelism is " + servers + " because of " + cause));
  }

  private Choice computed() {
    String note = "automatic DOP: Computed Degree of Parallelism is ";
    if (serialSeconds <= settings.get(Parameters.PARALLEL_MIN_TIME_THRESHOLD).doubleValue()) {
      return new Choice(1, List.of(note + "1 because of parallel threshold"));
    }
    int servers = capped(settings.defaultDegree());
    String cause = servers < settings.defaultDegree() ? " because of degree limit" : "";
    return new Choice(servers, List.of(note + servers + cause));
  }

  private int capped(int wanted) {
    return Math.clamp(settings.get(Parameters.PARALLEL_MAX_SERVERS), 1, wanted);
  }

  private void collectSources(Relation relation) {
    if (relation instanceof Relation.Scan scan) {
      if (scan.source() instanceof SeriesSource(long count)) {
        longestSeries = Math.max(longestSeries, count);
      } else if (!(scan.source() instanceof RowsSource)) {
        tables.add(scan);
      }
    }
    for (Relation input : Relations.inputs(relation)) {
      collectSources(input);
    }
  }
}
