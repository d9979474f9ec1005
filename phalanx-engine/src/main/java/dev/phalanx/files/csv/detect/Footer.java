package dev.phalanx.files.csv.detect;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.files.csv.scan.CsvFile;
import dev.phalanx.files.csv.scan.FileWindow;
import dev.phalanx.files.csv.scan.Layout;
import dev.phalanx.files.csv.scan.Tail;
import dev.phalanx.files.csv.value.Keywords;
import dev.phalanx.runtime.Cancellation;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a table ends. Below it may stand a client's count of rows, notes or totals. What
 * cannot be a row is left out, and what could be one is for the statement to decide.
 */
final class Footer {
  private static final int ROWS_NEAR_TOTALS = 64;
  private static final int LONGEST_NOTE = 10;
  private static final Pattern LINE = Pattern.compile("([^\r\n]*)(\r{0,2}\n|\r|\\z)");

  /** As SQL*Plus, psql and sqlcmd end a result, and as DOS ends a file. */
  private static final Pattern SIGN_OFF =
      Pattern.compile("\\d+ rows? selected\\.|\\(\\d+ rows?( affected)?\\)|\\x1A");

  private final Layout layout;
  private final Tail tail;
  private final Cancellation cancellation;
  private final int delimiter;

  /** The last lines, which are all whole, each byte as one character. */
  private final List<Line> lines = new ArrayList<>();

  private record Line(long start, String text) {}

  /** The rows are those that the statement says the footer has; null if it does not. */
  private record Judge(@Nullable Integer statedRows) implements Tail.Judge {
    @Override
    public long endOfRows(Layout layout, Tail tail, Cancellation cancellation) {
      Footer footer = new Footer(layout, tail.from(layout.firstRecord()), cancellation);
      int first = statedRows == null ? footer.detect() : footer.lastRows(statedRows);
      return first < footer.lines.size() ? footer.lines.get(first).start() : layout.file().end();
    }
  }

  private Footer(Layout layout, Tail tail, Cancellation cancellation) {
    this.layout = layout;
    this.tail = tail;
    this.cancellation = cancellation;
    delimiter = layout.dialect().delimiter();
    for (Matcher line = LINE.matcher(tail.text()); line.find(); ) {
      if (line.start() > 0 || tail.offset() == layout.firstRecord()) {
        lines.add(new Line(tail.offset() + line.start(), line.group(1).strip()));
      }
    }
  }

  /** The layout without its footer. That of a stream is left for its readers to come upon. */
  static Layout cutFrom(Layout layout, Optional<Integer> statedRows, Cancellation cancellation) {
    if (statedRows.equals(Optional.of(0))) {
      return layout;
    }
    CsvFile file = layout.file();
    Judge judge = new Judge(statedRows.orElse(null));
    if (!file.isSeekable()) {
      return layout.endingBy(judge);
    }
    try (FileWindow window = new FileWindow(file, cancellation)) {
      long offset = Math.max(0, file.end() - Tail.BYTES);
      Tail tail = new Tail(offset, window.peek(offset, Tail.BYTES));
      return layout.endingAt(judge.endOfRows(layout, tail, cancellation));
    }
  }

  /** The index of the first of so many last lines that are not empty. */
  private int lastRows(int rows) {
    int first = lines.size();
    for (int found = 0; found < rows; found++) {
      first = filledBefore(first);
      if (first < 0 && !lines.isEmpty() && lines.getFirst().start() == layout.firstRecord()) {
        return 0;
      }
      if (first < 0) {
        throw ErrorCode.INVALID_OPTION.error(
            "the FOOTER_ROWS may take at most " + Tail.BYTES + " bytes");
      }
    }
    return first;
  }

  private int detect() {
    int first = layout.hasHeader() ? detectByWords() : lines.size();
    int last = filledBefore(first);
    if (last >= 0) {
      refuseSums(last);
    }
    return first;
  }

  private int detectByWords() {
    int first = lines.size();
    int last = filledBefore(first);
    if (last >= 0 && layout.width() > 1 && SIGN_OFF.matcher(lines.get(last).text()).matches()) {
      first = last;
    }
    int notes = startOfNotes(first);
    if (notes < first) {
      if (lines.subList(notes, first).stream().anyMatch(this::couldBeRow)) {
        throw doubt(notes, "a note");
      }
      first = notes;
    }
    last = filledBefore(first);
    if (last >= 0 && isTotal(last) && IntStream.range(0, last).noneMatch(this::isTotal)) {
      throw doubt(last, "a row of totals");
    }
    return first;
  }

  /** Fails if the record that ends with this line holds the sums of those above it. */
  private void refuseSums(int last) {
    // Seen from the end, a line starts a record if an even number of quotes follows.
    int first = last + 1;
    boolean isInQuotes = false;
    for (int index = last; index >= Math.max(0, last - ROWS_NEAR_TOTALS); index--) {
      isInQuotes ^= !isWhole(lines.get(index));
      first = isInQuotes ? first : index;
    }
    List<FirstRecords.Line> rows = records(Math.min(first, last), last + 1);
    if (rows.isEmpty()) {
      return;
    }
    long start = rows.getLast().start();
    List<List<String>> fields = rows.stream().map(FirstRecords.Line::fields).toList();
    if (new Totals(layout.endingAt(start), fields).areInLastRow(cancellation)) {
      int index = (int) lines.stream().filter(line -> line.start() < start).count();
      throw doubt(index, "a row of totals");
    }
  }

  /** Those between two lines; none if their quotes do not pair. */
  private List<FirstRecords.Line> records(int from, int to) {
    long end = to < lines.size() ? lines.get(to).start() : tail.offset() + tail.text().length();
    try (FileWindow window = FileWindow.onTail(layout.file(), tail, cancellation)) {
      FirstRecords found =
          FirstRecords.read(
              window,
              lines.get(from).start(),
              end,
              layout.dialect(),
              layout.rules().maxRecordBytes());
      return found.endsInQuotes() ? List.of() : found.lines();
    }
  }

  /** Notes are lines of words in one field, with an empty line between them and the table. */
  private int startOfNotes(int end) {
    int first = end;
    int above = filledBefore(end);
    while (above >= 0 && isNote(lines.get(above)) && end - above <= 2 * LONGEST_NOTE) {
      first = above;
      above = filledBefore(above);
    }
    boolean followsTable = above >= 0 && first - above > 1 && !isNote(lines.get(above));
    return layout.width() > 1 && followsTable ? first : end;
  }

  private boolean isNote(Line line) {
    String text = withoutLastDelimiters(line);
    boolean isOneField =
        text.indexOf(delimiter) < 0
            || (text.startsWith("\"") && text.indexOf('"', 1) == text.length() - 1);
    return isOneField && text.contains(" ") && isWhole(line);
  }

  private boolean couldBeRow(Line line) {
    return !isEmpty(line)
        && (layout.rules().padsShort() || !withoutLastDelimiters(line).equals(line.text()));
  }

  /** A label in quotes that the next field lacks is how COPY writes a row that is no footer. */
  private boolean isTotal(int index) {
    String text = lines.get(index).text();
    int end = text.indexOf(delimiter);
    if (end < 0 || !isWhole(lines.get(index)) || text.chars().noneMatch(Character::isDigit)) {
      return false;
    }
    boolean quotesAll = text.startsWith("\"") && text.startsWith("\"", end + 1);
    String label = quotesAll ? text.substring(0, end).replace("\"", "") : text.substring(0, end);
    byte[] bytes = label.strip().getBytes(StandardCharsets.ISO_8859_1);
    return Keywords.isTotal(bytes, 0, bytes.length);
  }

  /** The last line of a field with line breaks has an odd number of quotes. */
  private boolean isWhole(Line line) {
    return line.text().chars().filter(each -> each == layout.dialect().quote()).count() % 2 == 0;
  }

  private DatabaseException doubt(int index, String what) {
    long rows = lines.stream().skip(index).filter(line -> !isEmpty(line)).count();
    return layout
        .file()
        .malformed(
            lines.get(index).start(),
            "this looks like %s below the table; say FOOTER_ROWS %d to leave it out, or FOOTER_ROWS 0 to read it"
                .formatted(what, rows));
  }

  /** The index of the last line above this one that is not empty; negative if there is none. */
  private int filledBefore(int index) {
    int above = index - 1;
    while (above >= 0 && isEmpty(lines.get(above))) {
      above--;
    }
    return above;
  }

  private boolean isEmpty(Line line) {
    return withoutLastDelimiters(line).isEmpty();
  }

  private String withoutLastDelimiters(Line line) {
    int end = line.text().length();
    while (end > 0 && line.text().charAt(end - 1) == delimiter) {
      end--;
    }
    return line.text().substring(0, end);
  }
}
