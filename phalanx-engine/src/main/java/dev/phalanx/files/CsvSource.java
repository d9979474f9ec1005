package dev.phalanx.files;

import dev.phalanx.data.Representation;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.storage.ColumnBound;
import dev.phalanx.storage.ColumnDefinition;
import dev.phalanx.storage.ColumnStatistics;
import dev.phalanx.storage.Granule;
import dev.phalanx.storage.GranuleReader;
import dev.phalanx.storage.TableSource;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A CSV file as rows of given columns. Every value is converted to its column's type and checked
 * against it, and one that fails is reported with its file, line and column.
 */
public final class CsvSource implements TableSource {
  /** A file of less than twice this size is one granule, and so keeps the order of its rows. */
  private static final int GRANULE_BYTES = 4 << 20;

  private final CsvFile file;
  private final List<ColumnDefinition> columns;
  private final CsvLayout layout;
  private final RecordBoundaries boundaries;

  /** The records between two of the {@link RecordBoundaries}. */
  record Piece(int index) implements Granule {}

  /** Reads the top of the file, and so fails at once if it is missing or has another shape. */
  public CsvSource(Path file, List<ColumnDefinition> columns, CsvOptions options) {
    this(CsvFile.of(file, options, GRANULE_BYTES), columns);
  }

  CsvSource(CsvFile file, List<ColumnDefinition> columns) {
    this.file = file;
    this.columns = List.copyOf(columns);
    layout = CsvLayout.read(file, columns.stream().map(ColumnDefinition::name).toList());
    boundaries = new RecordBoundaries(file, layout.firstRecord());
  }

  static Representation representation(ColumnDefinition column) {
    return Representation.widest(column.type(), column.nullable());
  }

  @Override
  public String name() {
    return String.valueOf(file.path().getFileName());
  }

  @Override
  public List<ColumnDefinition> columns() {
    return columns;
  }

  @Override
  public long estimatedRows() {
    return Math.ceilDiv(dataBytes(), layout.recordBytes());
  }

  /** Every field but the last of the file is followed by at least one byte. */
  @Override
  public long maximumRows() {
    return (dataBytes() + 1) / layout.width();
  }

  @Override
  public ColumnStatistics statistics(int column) {
    double fieldBytes = (double) layout.recordBytes() / layout.width();
    return new ColumnStatistics(
        representation(columns.get(column)), (double) estimatedRows(), 0, fieldBytes);
  }

  @Override
  public List<Granule> granules(int servers, List<ColumnBound> bounds) {
    return IntStream.range(0, boundaries.granules()).<Granule>mapToObj(Piece::new).toList();
  }

  @Override
  public GranuleReader open(StatementContext context) {
    return new CsvReader(file, layout, boundaries, columns, context);
  }

  private long dataBytes() {
    return file.size() - layout.firstRecord();
  }
}
