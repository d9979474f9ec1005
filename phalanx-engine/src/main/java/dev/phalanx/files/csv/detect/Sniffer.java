package dev.phalanx.files.csv.detect;

import dev.phalanx.files.ColumnNames;
import dev.phalanx.files.csv.CsvOptions;
import dev.phalanx.files.csv.scan.Caption;
import dev.phalanx.files.csv.scan.CsvFile;
import dev.phalanx.files.csv.scan.Diagnosis;
import dev.phalanx.files.csv.scan.Dialect;
import dev.phalanx.files.csv.scan.FileWindow;
import dev.phalanx.files.csv.scan.Layout;
import dev.phalanx.files.csv.scan.Lines;
import dev.phalanx.files.csv.value.Utf8Check;
import dev.phalanx.runtime.Cancellation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds a file's layout from its first records, as far as the options leave it open. */
public final class Sniffer {
  private static final int MOST_COLUMNS = 10_000;
  private static final int HEAD_BYTES = 1 << 16;
  private static final double USUAL = 0.9;
  private static final String UTF_8_MARK = "\u00EF\u00BB\u00BF";
  private static final Pattern UTF_16_START =
      Pattern.compile("(?s)\\xFF\\xFE|\\xFE\\xFF|.\\x00.\\x00|\\x00.\\x00.");
  private static final Pattern BINARY_START = Pattern.compile("PK\\x03\\x04|\\xD0\\xCF\\x11\\xE0");

  /** The line by which a file tells Excel its delimiter. */
  private static final Pattern SEPARATOR_LINE =
      Pattern.compile("[\r\n]*sep=([\\p{Punct}\t])[\r\n]");

  private final CsvFile file;
  private final CsvOptions options;
  private final Layout.Rules rules;
  private final List<String> declared;
  private final Set<String> typed;

  /**
   * What the top of a file shows.
   *
   * @param rows the fields of its first records, below any header
   */
  public record Top(Layout layout, List<List<String>> rows) {}

  /**
   * Prepares to look at one file.
   *
   * @param declared the names of the fields that the statement expects; none if it does not
   * @param typed those of them that are not text
   */
  public Sniffer(
      CsvFile file,
      CsvOptions options,
      Layout.Rules rules,
      List<String> declared,
      Set<String> typed) {
    this.file = file;
    this.options = options;
    this.rules = rules;
    this.declared = declared;
    this.typed = typed;
  }

  /** Empty if the file has no records. */
  public Optional<Top> read(Cancellation cancellation) {
    FirstRecords sample = sample(cancellation);
    if (sample.failure().isPresent()) {
      throw sample.failure().get();
    }
    if (sample.lines().isEmpty()) {
      return Optional.empty();
    }
    if (sample.width() > MOST_COLUMNS) {
      throw file.malformed(0, "a file may have at most " + MOST_COLUMNS + " columns");
    }
    Top top = declared.isEmpty() ? undeclared(sample) : declared(sample);
    Layout layout = Footer.cutFrom(top.layout(), options.footerRows(), cancellation);
    return Optional.of(new Top(layout, top.rows()));
  }

  private FirstRecords sample(Cancellation cancellation) {
    try (FileWindow window = new FileWindow(file, cancellation);
        Lines lines = new Lines(file, cancellation)) {
      long start = Math.max(markLength(window.peek(0, 4)), lines.offsetAfter(options.skip()));
      String head = window.peek(start, HEAD_BYTES);
      Matcher hint = SEPARATOR_LINE.matcher(head);
      if (hint.lookingAt() && hint.group(1).charAt(0) != options.quote()) {
        return sample(
            window, start + hint.end(), options.delimiter().orElse((int) hint.group(1).charAt(0)));
      }
      if (options.delimiter().isPresent()) {
        return sample(window, start, options.delimiter().get());
      }
      FirstRecords best = sample(window, start, ',');
      for (char other : ";\t|".toCharArray()) {
        if (head.indexOf(other) >= 0 && other != options.quote()) {
          FirstRecords rival = sample(window, start, other);
          best = ranking().compare(rival, best) > 0 ? rival : best;
        }
      }
      return declared.isEmpty() && isOneColumn(best) ? sample(window, start, Dialect.NONE) : best;
    }
  }

  private FirstRecords sample(FileWindow window, long start, int delimiter) {
    Dialect dialect =
        new Dialect(
            delimiter,
            options.quote(),
            options.escape().orElse(Dialect.NONE),
            options.trim().orElse(Dialect.Trim.NONE),
            options.places());
    FirstRecords sample = sample(window, start, dialect);
    if (options.escape().isEmpty() && !sample.isSound()) {
      FirstRecords escaped = sample(window, start, dialect.withEscape('\\'));
      sample = escaped.isSound() ? escaped : sample;
    }
    if (options.trim().isPresent()) {
      return sample;
    }
    if (sample.underline().isPresent()) {
      return sample(window, start, sample.dialect().with(Dialect.Trim.BOTH));
    }
    return sample.isPadded()
        ? sample(window, start, sample.dialect().with(Dialect.Trim.LEFT))
        : sample;
  }

  private FirstRecords sample(FileWindow window, long start, Dialect dialect) {
    FirstRecords sample =
        FirstRecords.read(window, start, file.end(), dialect, rules.maxRecordBytes());
    return options.header().orElse(true) ? sample.withoutCaptions() : sample;
  }

  private Comparator<FirstRecords> ranking() {
    Predicate<FirstRecords> isWideEnough =
        sample -> declared.isEmpty() ? sample.width() > 1 : sample.width() >= declared.size();
    return Comparator.comparing(isWideEnough::test)
        .thenComparingDouble(FirstRecords::regularity)
        .thenComparing(sample -> declared.size() == sample.width())
        .thenComparingDouble(FirstRecords::purity);
  }

  /** One name above values that may hold commas, as decimals do. */
  private boolean isOneColumn(FirstRecords sample) {
    if (sample.lines().isEmpty() || sample.lines().getFirst().width() > 1) {
      return false;
    }
    return sample.width() == 1
        || ((sample.width() == 2 || sample.regularity() < USUAL / 2)
            && Heading.of(sample, options).line() == 0);
  }

  private int markLength(String start) {
    if (UTF_16_START.matcher(start).lookingAt()) {
      throw file.malformed(
          0,
          "the text is UTF-16; say ENCODING 'UTF-16', or 'UTF-16LE' if it has no byte-order mark");
    }
    if (BINARY_START.matcher(start).lookingAt()) {
      throw file.malformed(0, "this is a workbook or a ZIP archive; save or unpack it as CSV");
    }
    return start.startsWith(UTF_8_MARK) ? UTF_8_MARK.length() : 0;
  }

  private Top undeclared(FirstRecords sample) {
    Heading heading = Heading.of(sample, options);
    FirstRecords.Line first = sample.lines().get(heading.line());
    int width = heading.isHeader() ? widthBelow(first, sample) : sample.width();
    List<String> names = new ArrayList<>(Collections.nCopies(width, ""));
    for (int field = 0; heading.isHeader() && field < Math.min(width, first.width()); field++) {
      if (first.fields().get(field).contains("\uFFFD")) {
        throw Utf8Check.INVALID_CHARACTER.error(
            file.place(first.start())
                + ": the header is not valid "
                + file.encoding()
                + "; name the file's encoding, as in ENCODING 'windows-1252'");
      }
      names.set(field, first.fields().get(field));
    }
    if (options.headerRows().isEmpty() && heading.isAboveUnits(sample, options.nullText())) {
      throw file.malformed(
          sample.lines().get(heading.line() + 1).start(),
          "this line has only words above columns of numbers or dates, as a row of units does;"
              + " say HEADER_ROWS 2 to pass over it, or HEADER_ROWS 1 to read those columns as text");
    }
    return top(sample, heading, names, width);
  }

  private Top declared(FirstRecords sample) {
    boolean mayHaveHeader = options.header().orElse(true);
    Optional<Heading> naming =
        mayHaveHeader && options.matchesNames()
            ? Heading.naming(declared, sample, options)
            : Optional.empty();
    if (naming.isPresent()) {
      FirstRecords.Line header = sample.lines().get(naming.get().line());
      List<String> names = header.fields().subList(0, header.usedWidth());
      return top(sample, naming.get(), names, widthBelow(header, sample));
    }
    FirstRecords.Line opening = sample.lines().getFirst();
    if (options.header().isEmpty() && opensWithOtherHeader(sample)) {
      throw file.malformed(
          opening.start(),
          "this line looks like a header, but does not name all the columns; if it is one, say"
              + " HEADER TRUE to load the fields below it by position, and else HEADER FALSE");
    }
    Heading heading =
        options.header().orElse(false) && (!holdsDeclared(opening) || isTitle(opening, sample))
            ? Heading.of(sample, options)
            : new Heading(0, options.header().orElse(false));
    List<FirstRecords.Line> lines = sample.lines().subList(heading.line(), sample.lines().size());
    if (heading.isHeader() && options.matchesNames()) {
      requireNamesInPlace(lines.getFirst());
    }
    List<FirstRecords.Line> rows =
        heading.isHeader() && lines.size() > 1 ? lines.subList(1, lines.size()) : lines;
    Optional<FirstRecords.Line> fitting = rows.stream().filter(this::holdsDeclared).findFirst();
    Top top =
        top(
            sample,
            heading,
            declared,
            fitting.map(FirstRecords.Line::width).orElse(declared.size()));
    boolean mayDiffer = rules.padsShort() || rules.cutsLong() || options.rejectLimit() > 0;
    if (fitting.isEmpty() && !mayDiffer && rows.getFirst().isSound()) {
      FirstRecords.Line first =
          holdsDeclared(lines.getFirst()) ? rows.getFirst() : lines.getFirst();
      throw file.malformed(first.start(), Diagnosis.fieldCount(first.fields(), top.layout(), true));
    }
    return top;
  }

  /** A word that its column cannot take is left to be reported, or rejected, as a bad value. */
  private boolean opensWithOtherHeader(FirstRecords sample) {
    FirstRecords.Line opening = sample.lines().getFirst();
    boolean hasBadValue =
        IntStream.range(0, Math.min(opening.width(), declared.size()))
            .filter(field -> typed.contains(declared.get(field)))
            .mapToObj(opening.fields()::get)
            .anyMatch(value ->
                Classifier.isWord(value) && !HeaderSigns.isMissing(value, options.nullText()));
    return Heading.namesHalf(declared, opening)
        || (!hasBadValue
            && holdsDeclared(opening)
            && new StrayHeader(declared, sample, options).isEvident());
  }

  /** A spreadsheet fills a title up with delimiters, to the width of the table. */
  private boolean isTitle(FirstRecords.Line opening, FirstRecords sample) {
    return options.headerRows().isEmpty() && Title.isSparse(opening, sample.width());
  }

  private void requireNamesInPlace(FirstRecords.Line header) {
    Optional<String> problem = new ColumnNames(header.fields()).misplacementIn(declared);
    if (problem.isPresent() && holdsDeclared(header)) {
      throw file.malformed(
          header.start(),
          problem.get() + "; list the columns in the file's order, or say MATCH_BY_NAME FALSE");
    }
  }

  private boolean holdsDeclared(FirstRecords.Line line) {
    return line.width() >= declared.size()
        && line.usedWidth() <= declared.size()
        && line.width() <= MOST_COLUMNS;
  }

  private int widthBelow(FirstRecords.Line header, FirstRecords sample) {
    if (header.width() > MOST_COLUMNS) {
      throw file.malformed(header.start(), "a file may have at most " + MOST_COLUMNS + " columns");
    }
    return Heading.fits(header, sample) ? sample.width() : header.width();
  }

  private Top top(FirstRecords sample, Heading heading, List<String> names, int width) {
    List<FirstRecords.Line> lines = sample.lines();
    int headerRows = heading.isHeader() ? options.headerRows().orElse(1) : 0;
    int firstRow = Math.min(lines.size(), heading.line() + headerRows);
    // Without a header to show that blanks are padding, a table's text keeps them.
    boolean keepsBlanks = !declared.isEmpty() && !heading.isHeader() && options.trim().isEmpty();
    List<Caption> captions = new ArrayList<>();
    if (heading.isUnlikeRows(sample)) {
      captions.add(new Caption(lines.get(heading.line()).fields()));
    }
    sample.underline().filter(_ -> heading.isHeader()).ifPresent(captions::add);
    Layout layout =
        new Layout(
            file,
            keepsBlanks ? sample.dialect().with(Dialect.Trim.NONE) : sample.dialect(),
            rules,
            heading.isHeader() ? lines.get(firstRow - 1).end() : lines.get(firstRow).start(),
            file.end(),
            /* judge= */ null,
            heading.isHeader(),
            List.copyOf(captions),
            List.copyOf(names),
            width,
            sample.recordBytes());

    return new Top(
        layout,
        lines.subList(firstRow, lines.size()).stream().map(FirstRecords.Line::fields).toList());
  }
}
