package dev.phalanx.files;

import dev.phalanx.function.TextLimit;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What the top of a file says about the rest.
 *
 * @param firstRecord the offset at which the data begins
 * @param width the number of fields in every record. It exceeds the number of columns if the first
 *     record ends in delimiters, as those of some exports do; the extra fields must all be empty
 * @param fieldOfColumn for each column, its position in a record
 * @param recordBytes the size of a typical record
 */
record CsvLayout(
    long firstRecord, boolean hasHeader, int width, List<Integer> fieldOfColumn, long recordBytes) {
  private static final String UTF_8_MARK = "efbbbf";
  private static final Pattern UTF_16_START = Pattern.compile("(fffe|feff|..00..00|00..00..).*");
  private static final int SIGNATURE_BYTES = 4;

  static CsvLayout read(CsvFile file, List<String> columns) {
    List<Integer> byPosition = IntStream.range(0, columns.size()).boxed().toList();
    try (FileWindow window = new FileWindow(file)) {
      long start = file.skipLines(markLength(file, window), file.options().skip());
      RecordScanner scanner =
          new RecordScanner(file, window, (long) columns.size() * TextLimit.VARCHAR2.bytes());
      scanner.moveTo(start, file.size());
      if (!scanner.next()) {
        return new CsvLayout(file.size(), false, columns.size(), byPosition, 1);
      }
      List<String> first = scanner.texts(0, scanner.fieldCount());
      int width = scanner.fieldCount();
      if (width < columns.size()
          || width > first.size()
          || !first.stream().skip(columns.size()).allMatch(String::isEmpty)) {
        throw file.malformed(
            scanner.recordOffset(),
            Diagnosis.fieldCount(first, columns.size(), columns, file.options(), true));
      }
      Optional<List<Integer>> byName = matchNames(first.subList(0, columns.size()), columns);
      boolean hasHeader =
          switch (file.options().header()) {
            case PRESENT -> true;
            case ABSENT -> false;
            case IF_IT_NAMES_THE_COLUMNS -> byName.isPresent();
          };
      long firstRecord = hasHeader ? scanner.endOffset() : scanner.recordOffset();
      List<Integer> fields = hasHeader ? byName.orElse(byPosition) : byPosition;
      return new CsvLayout(firstRecord, hasHeader, width, fields, averageLineLength(window));
    }
  }

  /** The size of the byte-order mark, if there is one. */
  private static int markLength(CsvFile file, FileWindow window) {
    window.moveTo(0, Math.min(file.size(), SIGNATURE_BYTES));
    while (!window.isLast()) {
      window.advanceKeeping(0);
    }
    String signature = HexFormat.of().formatHex(window.bytes(), 0, window.limit());
    if (UTF_16_START.matcher(signature).matches()) {
      throw file.malformed(0, "the text is UTF-16; save the file as UTF-8");
    }
    return signature.startsWith(UTF_8_MARK) ? UTF_8_MARK.length() / 2 : 0;
  }

  /** Each column's position in the header, if the header names exactly the columns. */
  private static Optional<List<Integer>> matchNames(List<String> header, List<String> columns) {
    List<String> names = header.stream().map(CsvLayout::normalName).toList();
    List<Integer> positions =
        columns.stream().map(column -> names.indexOf(normalName(column))).toList();
    boolean exact = !positions.contains(-1) && Set.copyOf(positions).size() == columns.size();
    return exact ? Optional.of(positions) : Optional.empty();
  }

  private static String normalName(String name) {
    return name.strip().replace(' ', '_').toUpperCase(Locale.ROOT);
  }

  private static long averageLineLength(FileWindow window) {
    String sample = new String(window.bytes(), 0, window.limit(), StandardCharsets.ISO_8859_1);
    return Math.max(1, sample.length() / Math.max(1, sample.lines().count()));
  }
}
