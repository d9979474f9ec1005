package dev.phalanx.parquet.read;

import dev.hardwood.metadata.ColumnChunk;
import dev.hardwood.metadata.ColumnMetaData;
import dev.hardwood.metadata.Encoding;
import dev.hardwood.metadata.PageEncodingStats;
import dev.hardwood.metadata.PageType;
import dev.hardwood.metadata.PhysicalType;
import dev.hardwood.metadata.Statistics;
import dev.hardwood.schema.ColumnSchema;
import dev.phalanx.data.Column;
import dev.phalanx.data.DecimalColumn;
import dev.phalanx.data.Field;
import dev.phalanx.data.Representation;
import dev.phalanx.data.Span;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.value.Values;
import dev.phalanx.parquet.page.Decompression;
import dev.phalanx.parquet.page.FileVersion;
import dev.phalanx.parquet.page.OpenFile;
import dev.phalanx.parquet.page.PageReader;
import dev.phalanx.parquet.page.PlainValues;
import dev.phalanx.parquet.value.Decoder;
import dev.phalanx.parquet.value.StoredType;
import dev.phalanx.storage.source.ValueBound;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The values of one column in one row group, and what the footer claims about them. */
record Chunk(
    FileVersion file,
    StoredType type,
    ColumnSchema leaf,
    ColumnChunk stored,
    boolean hasKnownOrder) {

  long rows() {
    return stored.metaData().numValues();
  }

  long bytes() {
    return stored.metaData().totalUncompressedSize();
  }

  PageReader pages(OpenFile open, Decompression decompression, PageReader.Buffer buffer) {
    return new PageReader(open, leaf, stored, decompression, buffer);
  }

  Optional<Long> nulls() {
    return Optional.ofNullable(stored.metaData().statistics()).map(Statistics::nullCount);
  }

  boolean isAllNull() {
    return leaf.maxDefinitionLevel() > 0 && nulls().orElse(0L) == rows();
  }

  /** Whether every page takes its values from the chunk's dictionary. */
  boolean usesOnlyDictionary() {
    ColumnMetaData metadata = stored.metaData();
    List<PageEncodingStats> pages = metadata.encodingStats();
    List<Encoding> used =
        pages == null || pages.isEmpty()
            ? metadata.encodings().stream()
                .filter(each -> each != Encoding.RLE && each != Encoding.BIT_PACKED)
                .toList()
            : pages.stream()
                .filter(each -> each.pageType() != PageType.DICTIONARY_PAGE)
                .map(PageEncodingStats::encoding)
                .toList();
    return !used.isEmpty()
        && used.stream()
            .allMatch(each -> each == Encoding.RLE_DICTIONARY || each == Encoding.PLAIN_DICTIONARY);
  }

  /** The longs between which the statistics put the values; all, if they cannot be relied on. */
  Span claimedSpan(Representation.Fixed representation) {
    if (isAllNull()) {
      return Span.EMPTY;
    }
    return trustedStatistics()
        .flatMap(statistics -> extremes(statistics, representation))
        .map(ends -> new Span(ends.lane(0)[0], ends.lane(0)[1]))
        .filter(span -> !span.isEmpty())
        .orElse(Span.ALL);
  }

  /** False if the statistics rule out every value that the bound allows. */
  boolean mayHold(ValueBound bound, Field field) {
    if (isAllNull()) {
      return false;
    }
    Statistics statistics = trustedStatistics().orElse(null);
    if (statistics == null) {
      return true;
    }
    return switch (type) {
      // A text that was cut short is still a limit, though it may not be UTF-8.
      case StoredType.Utf8 _ -> overlaps(bound, statistics.minValue(), statistics.maxValue());
      case StoredType.Exact _, StoredType.Floating _, StoredType.Time _ ->
          extremes(statistics, field.representation())
              .map(ends -> overlaps(bound, boxed(ends, 0, field), boxed(ends, 1, field)))
              .orElse(true);
      default -> true;
    };
  }

  private boolean overlaps(ValueBound bound, Object min, Object max) {
    if (ValueBound.compare(min, max) > 0 || (max instanceof Double last && last.isNaN())) {
      return true;
    }
    // Statistics leave NaN out, and in SQL it is greater than all else.
    boolean mayHaveNan =
        type instanceof StoredType.Floating
            && !Objects.equals(stored.metaData().statistics().nanCount(), 0L);
    return bound.overlaps(min, mayHaveNan ? Double.NaN : max);
  }

  private static Object boxed(Column ends, int row, Field field) {
    return field.type().family() == SqlType.Family.ZONED
        ? Values.fromMicros(ends.lane(DecimalColumn.HIGH)[row])
        : Objects.requireNonNull(Values.read(ends, row, field));
  }

  /** The least and the greatest value, unless the representation cannot hold them. */
  private Optional<Column> extremes(Statistics statistics, Representation representation) {
    Column ends = Column.create(representation, 2);
    try {
      Decoder decoder = Decoder.of(type, representation);
      decoder.decode(PlainValues.single(statistics.minValue(), leaf), 1, ends, 0);
      decoder.decode(PlainValues.single(statistics.maxValue(), leaf), 1, ends, 1);
      decoder.requireValid(ends, 2);
      return Optional.of(ends);
    } catch (RuntimeException _) {
      return Optional.empty();
    }
  }

  private Optional<Statistics> trustedStatistics() {
    return Optional.ofNullable(stored.metaData().statistics())
        .filter(each -> each.minValue() != null && each.maxValue() != null && isOrderedAsSql(each));
  }

  /** Early writers compared everything as signed, byte by byte, and INT96 never had an order. */
  private boolean isOrderedAsSql(Statistics statistics) {
    boolean isSigned =
        type instanceof StoredType.Exact exact
            ? exact.digits() == StoredType.Digits.SIGNED
            : leaf.type() != PhysicalType.BYTE_ARRAY
                && leaf.type() != PhysicalType.FIXED_LEN_BYTE_ARRAY;
    boolean isCutShort =
        type instanceof StoredType.Exact
            && leaf.type() == PhysicalType.BYTE_ARRAY
            && !(statistics.isMinValueExact() && statistics.isMaxValueExact());
    return hasKnownOrder
        && leaf.type() != PhysicalType.INT96
        && !isCutShort
        && (isSigned || !statistics.isMinMaxDeprecated());
  }
}
