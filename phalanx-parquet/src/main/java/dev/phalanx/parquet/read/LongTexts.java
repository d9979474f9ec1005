package dev.phalanx.parquet.read;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Column;
import dev.phalanx.data.Representation;
import dev.phalanx.data.Selection;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.parquet.page.CurrentFile;
import dev.phalanx.parquet.page.Decompression;
import java.util.List;

/**
 * Finds the columns of text that have to be CLOBs, which no footer says. Those that are small are
 * read, and large ones go by their average. A long text that this misses fails the scan.
 */
final class LongTexts {
  /** Texts of this average length are documents, among which some long ones are to be expected. */
  private static final int DOCUMENT_BYTES = 1 << 10;

  /** The bytes and rows that may still be read, for all columns of the files together. */
  private long allowance = 8 << 20;

  /** Takes the chunks of a column that is a VARCHAR2 so far. */
  boolean areIn(List<Chunk> chunks) {
    List<Chunk> roomy =
        chunks.stream().filter(chunk -> chunk.bytes() > SqlType.Varchar.MAX_LENGTH).toList();
    long effort = roomy.stream().mapToLong(chunk -> chunk.bytes() + chunk.rows()).sum();
    if (effort < 0 || effort > allowance) {
      return roomy.stream()
          .anyMatch(
              chunk -> chunk.bytes() > DOCUMENT_BYTES * (chunk.rows() - chunk.nulls().orElse(0L)));
    }
    allowance -= effort;
    return roomy.stream().anyMatch(LongTexts::holdsOne);
  }

  private static boolean holdsOne(Chunk chunk) {
    Representation texts = new Representation.Bytes(true);
    ColumnCursor cursor = new ColumnCursor(texts, new Decompression());
    Column values = Column.create(texts, Batch.MAX_ROWS);
    Selection none = new Selection();
    none.selectAll(0);
    try (CurrentFile files = new CurrentFile()) {
      cursor.start(chunk, files.open(chunk.file()));
      for (long first = 0; first < chunk.rows(); first += Batch.MAX_ROWS) {
        cursor.read(first, (int) Math.min(Batch.MAX_ROWS, chunk.rows() - first), none, values);
      }
      return false;
    } catch (RuntimeException failure) {
      // The scan reports any other fault, if it needs these rows.
      return failure instanceof DatabaseException coded
          && coded.code().equals(ErrorCode.VALUE_TOO_LARGE);
    }
  }
}
