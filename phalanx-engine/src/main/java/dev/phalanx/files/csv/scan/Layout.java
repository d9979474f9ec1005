package dev.phalanx.files.csv.scan;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the top of a file says about the rest.
 *
 * @param firstRecord the offset at which the data begins
 * @param end the offset at which it ends at the latest
 * @param judge finds the footer of a text that is not seekable, once a reader comes to it
 * @param captions the records among the data that are no rows
 * @param names of the fields that may hold a value: from the header, or from the statement
 * @param width the number of fields in every record. It exceeds the number of names if records end
 *     in delimiters, as those of some exports do; the extra fields must all be empty
 * @param recordBytes the size of a typical record
 */
public record Layout(
    CsvFile file,
    Dialect dialect,
    Rules rules,
    long firstRecord,
    long end,
    Tail.@Nullable Judge judge,
    boolean hasHeader,
    List<Caption> captions,
    List<String> names,
    int width,
    long recordBytes)
    implements Serializable {
  /**
   * Which records are acceptable.
   *
   * @param skipsEmpty whether a line of only delimiters is no row
   * @param padsShort whether fields that a record lacks are NULL
   * @param cutsLong whether fields beyond the names are ignored
   * @param hasNullMarks whether what programs write for NULL, such as NA, is taken for it
   */
  public record Rules(
      boolean skipsEmpty,
      boolean padsShort,
      boolean cutsLong,
      boolean hasNullMarks,
      int maxRecordBytes)
      implements Serializable {}

  public Layout endingAt(long offset) {
    return ending(offset, null);
  }

  public Layout endingBy(Tail.Judge other) {
    return ending(file.end(), other);
  }

  private Layout ending(long offset, Tail.@Nullable Judge other) {
    return new Layout(
        file,
        dialect,
        rules,
        firstRecord,
        offset,
        other,
        hasHeader,
        captions,
        names,
        width,
        recordBytes);
  }

  public long estimatedRows() {
    return Math.ceilDiv(Math.max(0, file.estimatedBytes() - firstRecord), recordBytes);
  }

  /** Every field but the last of the file is followed by at least one byte. */
  public long maximumRows() {
    if (!file.isSeekable()) {
      return Long.MAX_VALUE;
    }
    boolean hasAllDelimiters =
        !rules.padsShort() && !rules.cutsLong() && dialect.places().isEmpty();
    return (file.end() - firstRecord + 1) / (hasAllDelimiters ? Math.max(1, width) : 1);
  }
}
