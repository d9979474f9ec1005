package dev.phalanx.cli.output;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Aligned columns without borders, so that a result of one column, such as a plan, is plain text.
 * Rows are held and measured a page at a time. If a later page needs wider columns, the headings
 * are printed again.
 */
final class TablePrinter implements RowPrinter {
  static final int PAGE_ROWS = 1000;
  private static final int PAGE_CHARACTERS = 1 << 20;

  /** A longer value is printed whole, but does not make every other row as wide. */
  private static final int MAX_WIDTH = 200;

  private static final String GAP = "  ";

  private final List<Heading> headings;
  private final List<String> labels;
  private final Writer out;
  private final int[] widths;
  private final List<List<String>> page = new ArrayList<>();
  private int pageCharacters;
  private boolean needsHeadings = true;
  private boolean started;

  TablePrinter(List<Heading> headings, Writer out) {
    this.headings = headings;
    this.out = out;
    labels = headings.stream().map(heading -> TerminalText.printable(heading.label())).toList();
    widths = new int[headings.size()];
    measure(labels);
  }

  @Override
  public void print(List<@Nullable String> row) throws IOException {
    List<String> cells =
        row.stream().map(value -> value == null ? "" : TerminalText.printable(value)).toList();
    measure(cells);
    page.add(cells);
    if (page.size() == PAGE_ROWS || pageCharacters > PAGE_CHARACTERS) {
      printPage();
    }
  }

  @Override
  public void finish() throws IOException {
    printPage();
    out.write('\n');
  }

  private void measure(List<String> cells) {
    for (int column = 0; column < widths.length; column++) {
      int width = Math.min(MAX_WIDTH, TerminalText.width(cells.get(column)));
      needsHeadings |= width > widths[column];
      widths[column] = Math.max(widths[column], width);
      pageCharacters += cells.get(column).length();
    }
  }

  private void printPage() throws IOException {
    if (needsHeadings) {
      out.write(started ? "\n" : "");
      printLine(labels);
      printLine(Arrays.stream(widths).mapToObj("-"::repeat).toList());
    }
    for (List<String> cells : page) {
      printLine(cells);
    }
    out.flush();
    page.clear();
    pageCharacters = 0;
    needsHeadings = false;
    started = true;
  }

  private void printLine(List<String> cells) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int column = 0; column < widths.length; column++) {
      String cell = cells.get(column);
      String padding = " ".repeat(Math.max(0, widths[column] - TerminalText.width(cell)));
      line.append(headings.get(column).isNumeric() ? padding + cell : cell + padding).append(GAP);
    }
    out.write(line.toString().stripTrailing());
    out.write('\n');
  }
}
