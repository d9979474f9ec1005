package dev.phalanx.storage;

import dev.phalanx.data.Dictionary;
import dev.phalanx.data.Representation;
import dev.phalanx.data.value.RowAddress;
import dev.phalanx.runtime.Degree;
import dev.phalanx.runtime.StatementContext;
import dev.phalanx.storage.catalog.Attributes;
import dev.phalanx.storage.catalog.DdlTimes;
import dev.phalanx.storage.catalog.Lifetime;
import dev.phalanx.storage.catalog.ObjectName;
import dev.phalanx.storage.catalog.StoredColumn;
import dev.phalanx.storage.catalog.TableContent;
import dev.phalanx.storage.catalog.TableDefinition;
import dev.phalanx.storage.catalog.constraint.CheckConstraint;
import dev.phalanx.storage.catalog.constraint.IndexDefinition;
import dev.phalanx.storage.index.TableKeys;
import dev.phalanx.storage.partition.Partitioning;
import dev.phalanx.storage.segment.BirthIds;
import dev.phalanx.storage.segment.ColumnSummary;
import dev.phalanx.storage.segment.RowIds;
import dev.phalanx.storage.segment.Segment;
import dev.phalanx.storage.segment.SegmentColumn;
import dev.phalanx.storage.segment.SegmentUsage;
import dev.phalanx.storage.segment.SegmentVersion;
import dev.phalanx.storage.source.ColumnBound;
import dev.phalanx.storage.source.ColumnDefinition;
import dev.phalanx.storage.source.ColumnStatistics;
import dev.phalanx.storage.source.Granule;
import dev.phalanx.storage.source.GranuleReader;
import dev.phalanx.storage.source.TableSource;
import java.time.LocalDateTime;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One immutable version of a table, readable while a {@link Snapshot} that has it is open.
 * Snapshots give the same object for as long as the table is unchanged. Its monitor is held only to
 * count its holders.
 */
public final class Table implements TableSource {
  /** The position, for statistics and reads, of a column of integers that say where rows are. */
  public static final int ROW_ID = -1;

  /** The same for the ROWID pseudocolumn: each row's {@link RowAddress}, as text. */
  public static final int ROW_ADDRESS = -2;

  /** The same for the integers that those texts spell, the {@link BirthIds}. */
  public static final int BIRTH_ID = -3;

  private final TableContent content;
  private final List<ColumnDefinition> columns;
  private final long rowCount;
  private final Optional<PartitionedRows> partitions;
  private volatile @Nullable TableKeys keys;
  private volatile @Nullable Map<Long, SegmentVersion> segmentsById;
  private final Map<Integer, ColumnStatistics> statistics = new ConcurrentHashMap<>();

  /**
   * The latest dictionary of each column id. All versions share it, to reuse equal dictionaries.
   */
  private final Map<Integer, Dictionary> dictionaries;

  private int holders;

  Table(TableContent content) {
    this(content, new ConcurrentHashMap<>());
  }

  /** A slice: the rows in some leaves of a partitioned table. */
  Table(TableContent content, BitSet leaves) {
    this(content, new ConcurrentHashMap<>(), _ -> leaves);
  }

  private Table(TableContent content, Map<Integer, Dictionary> dictionaries) {
    this(PartitionedRows.arranged(content), dictionaries, Partitioning::allLeaves);
  }

  private Table(
      TableContent content,
      Map<Integer, Dictionary> dictionaries,
      Function<Partitioning, BitSet> leaves) {
    this.content = content;
    this.dictionaries = dictionaries;
    columns =
        content.definition().columns().stream()
            .map(column ->
                new ColumnDefinition(
                    column.name(),
                    column.type(),
                    column.nullable(),
                    column.defaultText(),
                    column.attributes()))
            .toList();
    rowCount = SegmentVersion.liveRows(content.segments());
    partitions =
        content
            .definition()
            .partitioning()
            .map(partitioning ->
                new PartitionedRows(this, partitioning, leaves.apply(partitioning)));
  }

  /**
   * A table as another JVM is told of it.
   *
   * @param leaves if it is partitioned
   * @param statistics those gathered so far, which spares that JVM a look into every segment
   */
  public record Image(
      TableContent content, Optional<BitSet> leaves, Map<Integer, ColumnStatistics> statistics) {
    public Table open() {
      Table table = leaves.isPresent() ? new Table(content, leaves.get()) : new Table(content);
      table.statistics.putAll(statistics);
      return table;
    }
  }

  public Image image() {
    return new Image(content, partitions.map(PartitionedRows::leaves), Map.copyOf(statistics));
  }

  /** Empty if it is not partitioned. */
  public Optional<PartitionedRows> partitions() {
    return partitions;
  }

  /** The same in all versions, and different for a later table of the same name. */
  public long id() {
    return content.id();
  }

  @Override
  public String name() {
    return definition().name();
  }

  @Override
  public List<ColumnDefinition> columns() {
    return columns;
  }

  public ObjectName fullName() {
    return definition().fullName();
  }

  public Lifetime lifetime() {
    return definition().lifetime();
  }

  public DdlTimes times() {
    return DdlTimes.of(definition().attributes());
  }

  /** Empty if it has none. */
  public String comment() {
    return definition().attributes().get(Attributes.Name.COMMENT).orElse("");
  }

  public Degree degree() {
    return definition().degree();
  }

  /** Its indexes, and what its constraints prove. */
  public TableKeys keys() {
    TableKeys known = keys;
    if (known == null) {
      known = new TableKeys(content);
      keys = known;
    }
    return known;
  }

  /** The space that an index's entries take. */
  public long indexBytes(IndexDefinition index) {
    return segments().stream()
        .flatMap(version -> version.indexPart(index.columnIds()).stream())
        .mapToLong(part -> part.file().byteSize())
        .sum();
  }

  /** For each segment, granules that have all its rows. */
  public List<List<Granule>> granulesBySegment() {
    return segments().stream()
        .map(version -> SegmentRange.divide(this, List.of(version), 1, List.of()))
        .toList();
  }

  public List<CheckConstraint> checks() {
    return definition().checks();
  }

  /** When statistics were last asked for. They are current whether or not anybody asks. */
  public Optional<LocalDateTime> lastAnalyzed() {
    return definition().lastAnalyzed();
  }

  /** The segments, in the order of a serial scan. */
  public List<SegmentUsage> usage() {
    return segments().stream().map(SegmentVersion::usage).toList();
  }

  /** Exact. */
  @Override
  public long estimatedRows() {
    return rowCount;
  }

  @Override
  public long maximumRows() {
    return rowCount;
  }

  /** Deleted rows still count, so after a delete the range is a bound that no row need reach. */
  @Override
  public ColumnStatistics statistics(int column) {
    return statistics.computeIfAbsent(column, this::summarize);
  }

  @Override
  public double shareRead(List<ColumnBound> bounds) {
    return bounds.isEmpty() ? 1 : SegmentRange.shareLeftBy(bounds, this);
  }

  @Override
  public List<Granule> granules(int servers, List<ColumnBound> bounds) {
    return SegmentRange.divide(this, segments(), servers, bounds);
  }

  @Override
  public boolean mayHold(Granule granule, List<ColumnBound> bounds) {
    return !(granule instanceof SegmentRange rows) || rows.mayHold(this, bounds);
  }

  @Override
  public GranuleReader open(StatementContext context) {
    return new TableReader(this);
  }

  @Override
  public String toString() {
    return name();
  }

  /** Gives the columns of a new table their ids. */
  static List<StoredColumn> numbered(List<ColumnDefinition> columns) {
    return IntStream.range(0, columns.size())
        .mapToObj(index -> stored(index + 1, columns.get(index), Optional.empty()))
        .toList();
  }

  static StoredColumn stored(int id, ColumnDefinition column, Optional<Segment> filler) {
    return new StoredColumn(
        id,
        column.name(),
        column.type(),
        column.nullable(),
        column.defaultText(),
        filler,
        column.attributes());
  }

  /**
   * Keeps its segments until a matching {@link #release}. Only the first holder visits them all.
   */
  synchronized void retain() {
    if (holders++ == 0) {
      segments().forEach(SegmentVersion::retain);
    }
  }

  synchronized void release() {
    if (--holders == 0) {
      segments().forEach(SegmentVersion::release);
    }
  }

  TableContent content() {
    return content;
  }

  public TableDefinition definition() {
    return content.definition();
  }

  List<SegmentVersion> segments() {
    return content.segments();
  }

  @Nullable SegmentVersion segment(long id) {
    Map<Long, SegmentVersion> known = segmentsById;
    if (known == null) {
      known = segments().stream().collect(Collectors.toMap(SegmentVersion::id, version -> version));
      segmentsById = known;
    }
    return known.get(id);
  }

  /**
   * {@link #BIRTH_ID}, or {@link #ROW_ID} if no row has moved: that is dense, and indexes hold it.
   */
  public int birthIdColumn() {
    return segments().stream().anyMatch(version -> version.segment().birthIds().isPresent())
        ? BIRTH_ID
        : ROW_ID;
  }

  BirthIds birthIds() {
    return new BirthIds(id -> Objects.requireNonNull(segment(id)).segment());
  }

  /** Whether a position is that of a column of the definition, rather than a pseudocolumn. */
  static boolean isStored(int column) {
    return column >= 0;
  }

  SegmentColumn columnIn(Segment segment, int column) {
    return definition().columns().get(column).in(segment);
  }

  List<SegmentColumn> segmentColumns(int column) {
    return segments().stream().map(version -> columnIn(version.segment(), column)).toList();
  }

  Table withSegments(List<SegmentVersion> segments) {
    return segments.equals(segments())
        ? this
        : new Table(new TableContent(definition(), segments), dictionaries);
  }

  Table withDefinition(TableDefinition definition) {
    return new Table(new TableContent(definition, segments()), dictionaries);
  }

  private ColumnStatistics summarize(int column) {
    if (column == ROW_ID) {
      return new ColumnStatistics(RowIds.range(segments()), (double) rowCount, 0, Long.BYTES);
    }
    if (column == BIRTH_ID) {
      // A copy lies in a later segment than the one it was born in.
      Representation upToLast =
          new Representation.Fixed(0, 0, RowIds.range(segments()).max(), 1, false);
      return new ColumnStatistics(upToLast, (double) rowCount, 0, Long.BYTES);
    }
    if (column == ROW_ADDRESS) {
      return new ColumnStatistics(
          new Representation.Bytes(false), (double) rowCount, 0, RowAddress.LENGTH);
    }
    int id = definition().columns().get(column).id();
    ColumnSummary summary = ColumnSummary.of(segmentColumns(column), columns.get(column).type());
    Representation representation = summary.representation();
    if (representation instanceof Representation.Coded(Dictionary dictionary, boolean nullable)) {
      Dictionary shared =
          dictionaries.merge(id, dictionary, (known, fresh) -> known.equals(fresh) ? known : fresh);
      representation = new Representation.Coded(shared, nullable);
    }
    return new ColumnStatistics(
        representation,
        Math.min(summary.distinct(), (double) rowCount),
        summary.nullFraction(),
        summary.averageBytes());
  }
}
