package dev.phalanx.parquet.read;

import dev.hardwood.metadata.RowGroup;
import dev.phalanx.data.Batch;
import dev.phalanx.data.Field;
import dev.phalanx.data.SqlType;
import dev.phalanx.files.DataFile;
import dev.phalanx.files.FileGranule;
import dev.phalanx.files.FileSource;
import dev.phalanx.files.ReadRequest;
import dev.phalanx.parquet.page.FileVersion;
import dev.phalanx.runtime.Cancellation;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.storage.source.ColumnBound;
import dev.phalanx.storage.source.ColumnDefinition;
import dev.phalanx.storage.source.ColumnStatistics;
import dev.phalanx.storage.source.Granule;
import dev.phalanx.storage.source.GranuleReader;
import dev.phalanx.storage.source.ValueBound;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Parquet files as a table, whose granules are row groups. Only the files' names are serialized.
 */
public final class ParquetSource implements FileSource {
  public static final String BINARY_AS_STRING = "BINARY_AS_STRING";
  public static final String TEXT_AS_CLOB = "TEXT_AS_CLOB";

  /** Row groups are divided if servers would have fewer granules each than this. */
  private static final int GRANULES_PER_SERVER = 4;

  /** Each part of a row group decodes the dictionaries and its first pages anew. */
  private static final int SMALLEST_PART = 128 * Batch.MAX_ROWS;

  /** To read and expand a page. */
  private static final double SECONDS_PER_BYTE = 1e-9;

  private final Dataset.Key key;
  private final List<DataFile> files;
  private transient volatile @Nullable Dataset dataset;

  /** The rows of a row group from {@code first} up to {@code end}. */
  record Rows(int file, int group, long first, long end) implements FileGranule {}

  private ParquetSource(Dataset.Key key, List<DataFile> files, Dataset dataset) {
    this.key = key;
    this.files = files;
    this.dataset = dataset;
  }

  /** Reads the footers, and so fails at once on a file that is not Parquet. */
  public static FileSource of(ReadRequest request) {
    Cancellation cancellation = request.context().cancellation();
    List<FileVersion> versions = new ArrayList<>();
    for (DataFile file : request.files()) {
      cancellation.check();
      versions.add(FileVersion.of(file));
    }
    Set<String> textColumns = new HashSet<>();
    for (ColumnDefinition column : request.declared()) {
      if (column.type().family() == SqlType.Family.TEXT) {
        textColumns.add(TableColumn.folded(column.name()));
      }
    }
    boolean binaryAsText = request.options().flag(BINARY_AS_STRING).orElse(false);
    boolean textAsClob =
        request.options().flag(TEXT_AS_CLOB).orElse(false)
            || request.declared().stream().map(ColumnDefinition::type).anyMatch(SqlType::isClob);
    Dataset.Key key =
        new Dataset.Key(List.copyOf(versions), binaryAsText, textAsClob, Set.copyOf(textColumns));
    return new ParquetSource(key, List.copyOf(request.files()), Dataset.of(key, cancellation));
  }

  @Override
  public List<DataFile> files() {
    return files;
  }

  @Override
  public List<ColumnDefinition> columns() {
    return dataset().definitions();
  }

  @Override
  public long estimatedRows() {
    return dataset().rows();
  }

  @Override
  public long maximumRows() {
    return dataset().rows();
  }

  @Override
  public ColumnStatistics statistics(int column) {
    return dataset().facts(column).statistics();
  }

  @Override
  public double secondsToScan(List<Integer> read) {
    return SECONDS_PER_BYTE
        * read.stream().mapToDouble(column -> dataset().facts(column).bytes()).sum();
  }

  @Override
  public double shareRead(List<ColumnBound> bounds) {
    double read = 0;
    for (Granule granule : granules(1, bounds)) {
      Rows rows = (Rows) granule;
      read += (double) (rows.end() - rows.first());
    }
    return read / (double) Math.max(1, estimatedRows());
  }

  @Override
  public List<FileGranule> granulesOf(int file, int servers, List<ColumnBound> bounds) {
    long largest =
        servers == 1
            ? Long.MAX_VALUE
            : Math.max(SMALLEST_PART, estimatedRows() / ((long) servers * GRANULES_PER_SERVER));
    List<RowGroup> groups = dataset().files().get(file).groups();
    List<FileGranule> granules = new ArrayList<>();
    for (int group = 0; group < groups.size(); group++) {
      if (!mayMatch(file, group, bounds)) {
        continue;
      }
      long rows = groups.get(group).numRows();
      long part = Math.ceilDiv(rows, Math.ceilDiv(rows, largest));
      for (long first = 0; first < rows; first += part) {
        granules.add(new Rows(file, group, first, Math.min(rows, first + part)));
      }
    }
    return granules;
  }

  @Override
  public boolean mayHold(Granule granule, List<ColumnBound> bounds) {
    Rows rows = (Rows) granule;
    return mayMatch(rows.file(), rows.group(), bounds);
  }

  @Override
  public boolean mayHoldValues(Granule granule, ValueBound bound) {
    Rows rows = (Rows) granule;
    Field field =
        new Field(
            columns().get(bound.column()).type(), statistics(bound.column()).representation());
    TableColumn column = dataset().column(bound.column());
    return column
        .chunk(rows.file(), rows.group())
        .map(chunk -> chunk.mayHold(bound, field))
        .orElse(!column.isReadable());
  }

  @Override
  public GranuleReader open(StatementContext context) {
    return new RowGroupReader(dataset());
  }

  private boolean mayMatch(int file, int group, List<ColumnBound> bounds) {
    for (ColumnBound bound : bounds) {
      if (!dataset().facts(bound.column()).mayHave(file, group, bound.span())) {
        return false;
      }
    }
    return true;
  }

  /** Another JVM learns the same from the same files, so its threads may race to do so. */
  private Dataset dataset() {
    Dataset known = dataset;
    if (known == null) {
      known = Dataset.of(key, new Cancellation());
      dataset = known;
    }
    return known;
  }
}
