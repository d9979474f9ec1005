package dev.phalanx.monitor.display;

import dev.phalanx.plan.JoinType;
import dev.phalanx.plan.Plan;
import dev.phalanx.plan.PlanNode;
import dev.phalanx.plan.Routing;
import dev.phalanx.storage.Table;
import dev.phalanx.storage.TableSource;
import dev.phalanx.storage.source.RowsSource;
import dev.phalanx.storage.source.SeriesSource;

/** Oracle's names for what operators do. */
final class Operations {
  private Operations() {}

  static String statement(Plan plan) {
    for (PlanNode node : plan.nodes()) {
      if (node instanceof PlanNode.Write write) {
        return switch (write.kind()) {
          case CREATE -> "CREATE TABLE STATEMENT";
          case INSERT -> "INSERT STATEMENT";
          case DELETE -> "DELETE STATEMENT";
        };
      }
    }
    return "SELECT STATEMENT";
  }

  static String scan(TableSource source) {
    return switch (source) {
      case Table _ -> "TABLE ACCESS FULL";
      case SeriesSource _ -> "CONNECT BY WITHOUT FILTERING";
      case RowsSource rows ->
          switch (rows.origin()) {
            case DUAL -> "FAST DUAL";
            case VALUES -> "VALUES SCAN";
            case SYSTEM_VIEW -> "FIXED TABLE FULL";
            case TABLE_FUNCTION -> "COLLECTION ITERATOR PICKLER FETCH";
          };
      default -> "EXTERNAL TABLE ACCESS FULL";
    };
  }

  /** The Name column of a scan: empty where the operation says it all. */
  static String scanned(TableSource source) {
    boolean anonymous =
        source instanceof RowsSource rows
            && (rows.origin() == RowsSource.Origin.DUAL
                || rows.origin() == RowsSource.Origin.VALUES);
    return anonymous ? "" : source.name();
  }

  static String join(PlanNode.Join join) {
    return (join.keys().isEmpty() ? "NESTED LOOPS" : "HASH JOIN") + option(join.type());
  }

  /** RIGHT says that the rows kept are those of the second input, which probes. */
  private static String option(JoinType type) {
    return switch (type) {
      case INNER -> "";
      case BUILD_OUTER -> " OUTER";
      case BUILD_SEMI -> " SEMI";
      case BUILD_ANTI -> " ANTI";
      case FULL_OUTER -> " FULL OUTER";
      case PROBE_OUTER -> " RIGHT OUTER";
      case PROBE_SEMI -> " RIGHT SEMI";
      case PROBE_ANTI -> " RIGHT ANTI";
      case NULL_AWARE_ANTI -> " RIGHT ANTI NA";
      case MARK -> " RIGHT MARK";
      case NULL_AWARE_MARK -> " RIGHT MARK NA";
    };
  }

  static String aggregate(PlanNode.Aggregate aggregate) {
    if (aggregate.keys().isEmpty()) {
      return "SORT AGGREGATE";
    }
    return aggregate.calls().isEmpty() ? "HASH UNIQUE" : "HASH GROUP BY";
  }

  static String sort(PlanNode.Sort sort) {
    return sort.limit() == Long.MAX_VALUE ? "SORT ORDER BY" : "SORT ORDER BY STOPKEY";
  }

  static String write(PlanNode.WriteKind kind, boolean parallel) {
    return switch (kind) {
      case CREATE -> "LOAD AS SELECT";
      case INSERT -> parallel ? "LOAD AS SELECT" : "LOAD TABLE CONVENTIONAL";
      case DELETE -> "DELETE";
    };
  }

  static String send(Routing routing) {
    boolean random = routing instanceof Routing.ToCoordinator(boolean ordered) && !ordered;
    return "PX SEND " + (random ? "QC (RANDOM)" : distribution(routing));
  }

  static String distribution(Routing routing) {
    return switch (routing) {
      case Routing.Hash _ -> "HASH";
      case Routing.Broadcast _ -> "BROADCAST";
      case Routing.RoundRobin _ -> "RND-ROBIN";
      case Routing.Hybrid _ -> "HYBRID HASH";
      case Routing.Range _ -> "RANGE";
      case Routing.OneServer _ -> "1 SLAVE";
      case Routing.ToCoordinator(boolean ordered) -> ordered ? "QC (ORDER)" : "QC (RAND)";
    };
  }
}
