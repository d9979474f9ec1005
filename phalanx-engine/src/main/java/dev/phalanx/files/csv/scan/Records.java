package dev.phalanx.files.csv.scan;

import dev.phalanx.data.Batch;
import dev.phalanx.data.TextColumn;
import dev.phalanx.runtime.Cancellation;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The records of a file's granules, a window at a time, each with the width of the layout. */
public final class Records implements AutoCloseable {
  private final Layout layout;
  private final RecordBoundaries boundaries;
  private final FileWindow window;
  private final RecordScanner scanner;
  private final long[] starts = new long[Batch.MAX_ROWS];
  private final long[] ends = new long[Batch.MAX_ROWS];
  private final Caption.Finder[] captions;
  private int count;
  private @Nullable Fault fault;

  /** A record of the wrong shape, between two offsets. */
  public record Fault(long start, long end, String problem) {}

  public Records(Layout layout, RecordBoundaries boundaries, Cancellation cancellation) {
    this.layout = layout;
    this.boundaries = boundaries;
    captions =
        layout.captions().stream()
            .map(caption -> caption.new Finder())
            .toArray(Caption.Finder[]::new);
    window = FileWindow.onRows(layout, cancellation);
    scanner = new RecordScanner(window, layout.dialect(), layout.rules().maxRecordBytes());
  }

  public void start(int granule) {
    long from = boundaries.start(granule, window);
    scanner.moveTo(from, boundaries.start(granule + 1, window));
    fault = null;
  }

  /** Moves on to some records, or a fault, or both. Returns false at the end of the granule. */
  public boolean next(int maxRows) {
    int width = layout.width();
    // One field is left over, so that a message can show what a record has too much.
    int limit = Math.clamp((RecordScanner.MAX_FIELDS - 1) / width, 1, maxRows);
    boolean skipsEmpty = layout.rules().skipsEmpty();
    boolean hasSpareFields = layout.names().size() < width;
    count = 0;
    fault = null;
    scanner.release();
    while (count < limit && scanner.next()) {
      if ((skipsEmpty && (scanner.isEmptyRecord() || isEmptyInQuotes())) || isCaption()) {
        scanner.resize(0);
        continue;
      }
      if ((scanner.fieldCount() != width || hasSpareFields || scanner.hasStrayQuote()) && !fit()) {
        return true;
      }
      starts[count] = scanner.recordOffset();
      ends[count++] = scanner.endOffset();
    }
    return count > 0;
  }

  public int count() {
    return count;
  }

  /** The bad record that follows the window's, and ended it. */
  public Optional<Fault> fault() {
    return Optional.ofNullable(fault);
  }

  public Layout layout() {
    return layout;
  }

  public RecordScanner scanner() {
    return scanner;
  }

  public long startOf(int record) {
    return starts[record];
  }

  public long endOf(int record) {
    return ends[record];
  }

  @Override
  public void close() {
    window.close();
  }

  /** Whether the last record has the layout's several fields, and each is a pair of quotes. */
  private boolean isEmptyInQuotes() {
    int width = layout.width();
    if (scanner.endOffset() - scanner.recordOffset() != 3L * width - 1
        || scanner.fieldCount() != width) {
      return false;
    }
    for (int field = count * width; field < (count + 1) * width; field++) {
      long slice = scanner.fields()[field];
      if (TextColumn.length(slice) > 0 || !scanner.isQuoted(TextColumn.start(slice))) {
        return false;
      }
    }
    return width > 1;
  }

  private boolean isCaption() {
    for (Caption.Finder caption : captions) {
      if (caption.isLastOf(scanner, count * layout.width())) {
        return true;
      }
    }
    return false;
  }

  /** Gives the last record the layout's width if the rules allow that, or else notes its fault. */
  private boolean fit() {
    int found = scanner.fieldCount();
    boolean fits =
        layout.rules().cutsLong()
            ? found >= layout.names().size() || layout.rules().padsShort()
            : (found == layout.width() || (found < layout.width() && layout.rules().padsShort()))
                && !hasSpareValue(found);
    if (fits && !scanner.hasStrayQuote()) {
      scanner.resize(layout.width());
      return true;
    }
    String problem =
        scanner.hasStrayQuote()
            ? scanner.describeStrayQuote()
            : Diagnosis.fieldCount(
                scanner.texts(count * layout.width(), found),
                layout,
                scanner.recordOffset() == layout.firstRecord() && !layout.hasHeader());
    fault = new Fault(scanner.recordOffset(), scanner.endOffset(), problem);
    return false;
  }

  private boolean hasSpareValue(int found) {
    for (int field = layout.names().size(); field < found; field++) {
      if (TextColumn.length(scanner.fields()[count * layout.width() + field]) > 0) {
        return true;
      }
    }
    return false;
  }
}
