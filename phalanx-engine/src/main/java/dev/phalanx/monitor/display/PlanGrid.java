package dev.phalanx.monitor.display;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The table of a plan's lines. */
final class PlanGrid {
  private static final double SECONDS_PER_COST = 1e-5;
  private static final long NANOS_PER_HUNDREDTH = 10_000_000;

  /** The cells of one column. They include their margins, and are padded on the right. */
  private record Cells(String heading, Function<PlanLine, String> cell) {}

  private final ExplainedPlan plan;
  private final PlanFormat format;
  private final ShownLines visible;
  private final List<Cells> columns = new ArrayList<>();

  private PlanGrid(ExplainedPlan plan, PlanFormat format, ShownLines visible) {
    this.visible = visible;
    this.plan = plan;
    this.format = format;
  }

  static List<String> render(ExplainedPlan plan, Optional<Actuals> actuals, PlanFormat format) {
    PlanGrid grid = new PlanGrid(plan, format, ShownLines.of(plan, actuals, format));
    Optional<List<Actuals.Line>> shown =
        actuals.filter(_ -> format.showsStatistics()).map(Actuals::lines);
    grid.addNames();
    shown.ifPresent(
        lines -> grid.add(" Starts ", line -> " " + count(lines.get(line.id()).starts())));
    grid.addEstimates(shown.isPresent());
    grid.addPlacement();
    shown.ifPresent(grid::addActuals);
    return grid.text();
  }

  private void addNames() {
    boolean starred = format.shows(Detail.PREDICATE);
    boolean dashed = format.shows(Detail.ADAPTIVE) && !plan.adaptiveJoins().isEmpty();
    add(
        dashed ? "   Id  " : " Id  ",
        line ->
            (visible.isInactive(line) ? "- " : dashed ? "  " : "")
                + String.format(
                    Locale.ROOT, "%c%3d ", starred && line.hasPredicate() ? '*' : ' ', line.id()));
    add(" Operation ", line -> " ".repeat(1 + visible.depth(line)) + line.operation() + " ");
    add(" Name ", line -> " " + line.name() + " ");
  }

  private void addEstimates(boolean besideActuals) {
    String margin = besideActuals ? " " : "";
    if (format.shows(Detail.ROWS)) {
      add(
          besideActuals ? " E-Rows " : " Rows  ",
          line -> margin + estimate(line.estimate().rows(), 1000));
    }
    if (format.shows(Detail.BYTES)) {
      add(besideActuals ? "E-Bytes" : " Bytes ", line -> estimate(line.estimate().bytes(), 1024));
    }
    if (format.shows(Detail.COST)) {
      // The cost model counts processor time alone.
      add(
          " Cost (%CPU)",
          line -> estimate(line.estimate().seconds() / SECONDS_PER_COST, 1000) + "(100)");
      add(
          besideActuals ? " E-Time " : " Time ",
          line -> " " + clock(Math.max(1, (long) Math.ceil(line.estimate().seconds()))) + " ");
    }
  }

  private void addPlacement() {
    if (format.shows(Detail.PARTITION)
        && plan.lines().stream()
            .anyMatch(line -> !line.partitions().equals(PlanLine.Partitions.NONE))) {
      add(" Pstart", line -> partition(line.partitions().start()));
      add(" Pstop ", line -> partition(line.partitions().stop()));
    }
    if (format.shows(Detail.PARALLEL) && plan.isParallel()) {
      add("    TQ  ", line -> "  " + line.placement().queue());
      add("IN-OUT", line -> " " + line.placement().inOut());
      add(" PQ Distrib ", line -> " " + line.placement().distribution());
    }
  }

  private void addActuals(List<Actuals.Line> actuals) {
    add(" A-Rows ", line -> " " + count(actuals.get(line.id()).rows()));
    add("   A-Time   ", line -> preciseClock(nanosFrom(line, actuals)));
    if (format.shows(Detail.MEMSTATS)) {
      add(" Used-Mem ", line -> memory(actuals.get(line.id()).peakBytes()));
      if (actuals.stream().anyMatch(line -> line.peakTempBytes() > 0)) {
        add(" Used-Tmp ", line -> memory(actuals.get(line.id()).peakTempBytes()));
      }
    }
  }

  /** The time of a line and of those below it in its DFO. Other DFOs run at the same time. */
  private long nanosFrom(PlanLine top, List<Actuals.Line> actuals) {
    long nanos = actuals.get(top.id()).nanos();
    int otherDfoDepth = Integer.MAX_VALUE;
    for (PlanLine line : plan.lines().subList(top.id() + 1, plan.lines().size())) {
      if (line.depth() <= top.depth()) {
        break;
      }
      if (line.depth() <= otherDfoDepth) {
        otherDfoDepth = line.sends() ? line.depth() : Integer.MAX_VALUE;
        nanos += line.sends() ? 0 : actuals.get(line.id()).nanos();
      }
    }
    return nanos;
  }

  private void add(String heading, Function<PlanLine, String> cell) {
    columns.add(new Cells(heading, cell));
  }

  private List<String> text() {
    List<PlanLine> lines = visible.lines();
    List<StringBuilder> rows =
        Stream.generate(() -> new StringBuilder("|")).limit(1L + lines.size()).toList();
    for (Cells column : columns) {
      List<String> cells =
          Stream.concat(Stream.of(column.heading()), lines.stream().map(column.cell())).toList();
      int width = cells.stream().mapToInt(String::length).max().orElseThrow();
      for (int row = 0; row < cells.size(); row++) {
        String cell = cells.get(row);
        rows.get(row).append(cell).repeat(' ', width - cell.length()).append('|');
      }
    }
    String rule = "-".repeat(rows.getFirst().length());
    List<String> text = new ArrayList<>(List.of(rule, rows.getFirst().toString(), rule));
    rows.stream().skip(1).map(StringBuilder::toString).forEach(text::add);
    text.add(rule);
    return text;
  }

  /** No estimate shows as less than 1. */
  private static String estimate(double value, int unitSize) {
    return abbreviated(Math.max(1, Math.round(value)), unitSize);
  }

  private static String partition(String text) {
    return text.length() < 6 ? "%6s ".formatted(text) : text;
  }

  private static String count(long value) {
    return abbreviated(value, 1000);
  }

  private static String memory(long bytes) {
    return bytes == 0 ? "" : "  " + abbreviated(bytes, 1024);
  }

  /** Five digits as they are, and more as four and a unit. */
  private static String abbreviated(long number, int unitSize) {
    long value = number;
    int unit = 0;
    while (value > (unit == 0 ? 99_999 : 9_999)) {
      value /= unitSize;
      unit++;
    }
    return String.format(Locale.ROOT, "%6d%c", value, " KMGTPE".charAt(unit));
  }

  private static String clock(long seconds) {
    long whole = Math.min(seconds, 1000 * 3600 - 1);
    return String.format(Locale.ROOT, "%02d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
  }

  private static String preciseClock(long nanos) {
    long hundredths = Math.ceilDiv(nanos, NANOS_PER_HUNDREDTH);
    return clock(hundredths / 100) + String.format(Locale.ROOT, ".%02d ", hundredths % 100);
  }
}
