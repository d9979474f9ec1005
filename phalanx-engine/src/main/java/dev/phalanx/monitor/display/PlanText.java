package dev.phalanx.monitor.display;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes an explained plan in the layout of DBMS_XPLAN. */
public final class PlanText {
  /** The empty string would be NULL. */
  private static final String BLANK = " ";

  private static final double SECONDS_PER_COST = 1e-5;
  private static final int MAX_PREDICATE_LENGTH = 4000;

  /**
   * The cells of one column of the table. They include their margins, and are padded on the right.
   */
  private record Cells(String heading, Function<PlanLine, String> cell) {}

  private PlanText() {}

  public static List<String> render(ExplainedPlan plan, Set<Detail> details) {
    List<String> text = new ArrayList<>(List.of("Plan hash value: " + plan.hashValue(), BLANK));
    text.addAll(table(plan.lines(), columns(plan, details)));
    if (details.contains(Detail.PREDICATE)) {
      section(text, "Predicate Information (identified by operation id):", predicates(plan));
    }
    if (details.contains(Detail.NOTE)) {
      section(text, "Note", plan.notes().stream().map(note -> "   - " + note).toList());
    }
    return text;
  }

  private static List<Cells> columns(ExplainedPlan plan, Set<Detail> details) {
    boolean starred = details.contains(Detail.PREDICATE);
    List<Cells> columns = new ArrayList<>();
    columns.add(
        new Cells(
            " Id  ",
            line ->
                String.format(
                    Locale.ROOT, "%c%3d ", starred && line.hasPredicate() ? '*' : ' ', line.id())));
    columns.add(
        new Cells(" Operation ", line -> " ".repeat(1 + line.depth()) + line.operation() + " "));
    columns.add(new Cells(" Name ", line -> " " + line.name() + " "));
    if (details.contains(Detail.ROWS)) {
      columns.add(new Cells(" Rows  ", line -> abbreviated(line.estimate().rows(), 1000)));
    }
    if (details.contains(Detail.BYTES)) {
      columns.add(new Cells(" Bytes ", line -> abbreviated(line.estimate().bytes(), 1024)));
    }
    if (details.contains(Detail.COST)) {
      columns.add(new Cells(" Cost (%CPU)", line -> cost(line.estimate().seconds())));
      columns.add(new Cells(" Time     ", line -> clock(line.estimate().seconds())));
    }
    if (details.contains(Detail.PARALLEL) && plan.isParallel()) {
      columns.add(new Cells("    TQ  ", line -> "  " + line.placement().queue()));
      columns.add(new Cells("IN-OUT", line -> " " + line.placement().inOut()));
      columns.add(new Cells(" PQ Distrib ", line -> " " + line.placement().distribution()));
    }
    return columns;
  }

  private static List<String> table(List<PlanLine> lines, List<Cells> columns) {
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

  private static List<String> predicates(ExplainedPlan plan) {
    List<String> text = new ArrayList<>();
    for (PlanLine line : plan.lines()) {
      String margin = String.format(Locale.ROOT, "%4d - ", line.id());
      if (!line.access().isEmpty()) {
        text.add(margin + "access(" + shortened(line.access()) + ")");
        margin = " ".repeat(margin.length());
      }
      if (!line.filter().isEmpty()) {
        text.add(margin + "filter(" + shortened(line.filter()) + ")");
      }
    }
    if (!text.isEmpty()) {
      text.addFirst(BLANK);
    }
    return text;
  }

  private static void section(List<String> text, String title, List<String> body) {
    if (!body.isEmpty()) {
      text.addAll(List.of(BLANK, title, "-".repeat(Math.max(5, title.length()))));
      text.addAll(body);
    }
  }

  private static String shortened(String predicate) {
    return predicate.codePointCount(0, predicate.length()) <= MAX_PREDICATE_LENGTH
        ? predicate
        : predicate.substring(0, predicate.offsetByCodePoints(0, MAX_PREDICATE_LENGTH)) + "...";
  }

  /** Five digits as they are, and more as four and a unit. No estimate shows as less than 1. */
  private static String abbreviated(double estimate, int unitSize) {
    long value = Math.max(1, Math.round(estimate));
    int unit = 0;
    while (value > (unit == 0 ? 99_999 : 9_999)) {
      value /= unitSize;
      unit++;
    }
    return String.format(Locale.ROOT, "%6d%c", value, " KMGTPE".charAt(unit));
  }

  /** The cost model counts processor time alone. */
  private static String cost(double seconds) {
    return abbreviated(seconds / SECONDS_PER_COST, 1000) + "(100)";
  }

  private static String clock(double seconds) {
    long whole = Math.clamp((long) Math.ceil(seconds), 1, 1000 * 3600 - 1);
    return String.format(Locale.ROOT, " %02d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
  }
}
