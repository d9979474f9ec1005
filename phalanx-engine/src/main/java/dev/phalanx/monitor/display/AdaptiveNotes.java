package dev.phalanx.monitor.display;

import dev.phalanx.monitor.display.ExplainedPlan.HybridSend;
import dev.phalanx.plan.Routing;
import dev.phalanx.px.report.Adaptation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The notes on what a plan leaves to run time, and on what was then decided. */
final class AdaptiveNotes {
  private AdaptiveNotes() {}

  /** How each adaptive line decides. */
  static List<String> rules(ExplainedPlan plan) {
    if (plan.hybridSends().isEmpty() && plan.adaptiveJoins().isEmpty()) {
      return List.of("format keyword ADAPTIVE adds nothing: no line of this plan is HYBRID HASH");
    }
    Stream<String> joins = plan.adaptiveJoins().stream().map(AdaptiveJoin::rule);
    Stream<String> sends =
        plan.hybridSends().stream()
            .map(send ->
                "line %s is adaptive: %s if the input of line %s is below %s, else HASH"
                    .formatted(
                        send.line(), whenSmall(send), plan.lineOf(send.collector()), limits(send)));
    return Stream.concat(joins, sends).toList();
  }

  /** What each adaptive line did, in the order of the lines. */
  static List<String> decisions(ExplainedPlan plan, List<Adaptation> adaptations) {
    Map<Integer, List<String>> byLine = new TreeMap<>();
    Map<Integer, Long> spread = new HashMap<>();
    for (Adaptation adaptation : adaptations) {
      switch (adaptation) {
        case Adaptation.Downgraded(int requested, int degree) ->
            notesOf(0, byLine)
                .add(
                    "Degree of Parallelism was downgraded from %d to %d because no more servers were available"
                        .formatted(requested, degree));
        case Adaptation.Resolved resolved ->
            plan.hybridSends().stream()
                .filter(send -> send.collector() == resolved.node())
                .forEach(send -> notesOf(send.line(), byLine).add(decision(send, resolved)));
        case Adaptation.Spread(int node, long rows) ->
            spread.merge(plan.lineOf(node), rows, Long::sum);
      }
    }
    spread.forEach((line, rows) ->
        notesOf(line, byLine)
            .add(
                "line "
                    + line
                    + " spread "
                    + rows
                    + " rows round robin for skew: their keys were popular or NULL"));
    return byLine.values().stream().flatMap(List::stream).toList();
  }

  private static List<String> notesOf(int line, Map<Integer, List<String>> byLine) {
    return byLine.computeIfAbsent(line, _ -> new ArrayList<>());
  }

  private static String decision(HybridSend send, Adaptation.Resolved resolved) {
    String outcome =
        "line " + send.line() + " resolved to " + (resolved.isSmall() ? whenSmall(send) : "HASH");
    if (send.whenSmall() != Routing.WhenSmall.BROADCAST) {
      return outcome + ": the build side was " + (resolved.isSmall() ? "broadcast" : "hashed");
    }
    return "%s: the build side had %s rows and %s bytes, %s the limit of %s"
        .formatted(
            outcome,
            resolved.rows(),
            resolved.bytes(),
            resolved.isSmall() ? "below" : "not below",
            limits(send));
  }

  private static String whenSmall(HybridSend send) {
    return switch (send.whenSmall()) {
      case BROADCAST -> "BROADCAST";
      case ROUND_ROBIN -> "ROUND-ROBIN";
      case BYPASS -> "NONE (rows stay on their server)";
    };
  }

  private static String limits(HybridSend send) {
    StringJoiner limits = new StringJoiner(" and ").setEmptyValue("any size");
    if (send.rowLimit() != Long.MAX_VALUE) {
      limits.add(send.rowLimit() + " rows");
    }
    if (send.byteLimit() != Long.MAX_VALUE) {
      limits.add(send.byteLimit() + " bytes");
    }
    return limits.toString();
  }
}
