package dev.phalanx.storage.manifest;

import dev.phalanx.storage.encoding.ByteSink;
import dev.phalanx.storage.encoding.ByteSource;
import dev.phalanx.storage.encoding.FileFormat;
import dev.phalanx.storage.partition.Division;
import dev.phalanx.storage.partition.Interval;
import dev.phalanx.storage.partition.KeyValues;
import dev.phalanx.storage.partition.Level;
import dev.phalanx.storage.partition.Partition;
import dev.phalanx.storage.partition.Partitioning;
import dev.phalanx.storage.partition.Subpartitioning;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;

/** The stored form of a table's partitions. The numbers here must never change. */
final class PartitionCodec {
  private static final int MARKER = 0;
  private static final int NUMBER = 1;
  private static final int TIME = 2;
  private static final int TEXT = 3;
  private static final int DOUBLE = 4;

  private PartitionCodec() {}

  /** A table without partitions has an empty method, and nothing more. */
  static void write(Optional<Partitioning> stated, ByteSink sink) {
    sink.putText(stated.map(partitioning -> partitioning.method().name()).orElse(""));
    if (stated.isEmpty()) {
      return;
    }
    Partitioning partitioning = stated.get();
    KeysCodec.writeIds(partitioning.columnIds(Level.PARTITION), sink);
    sink.putList(
        partitioning.partitions(),
        partition -> {
          sink.putNumber(partition.id());
          sink.putText(partition.name());
          sink.putList(partition.values(), value -> writeValue(value, sink));
          sink.putList(partition.subpartitionNames(), sink::putText);
        });
    sink.putList(
        partitioning.interval().stream().toList(),
        interval -> {
          sink.putText(interval.unit().name());
          sink.putText(interval.amount().toString());
        });
    sink.putList(
        partitioning.subpartitioning().stream().toList(),
        second -> {
          KeysCodec.writeIds(second.columnIds(), sink);
          sink.putNumber(second.count());
          sink.putList(second.template(), sink::putText);
        });
  }

  static Optional<Partitioning> read(ByteSource source, String file) {
    String method = source.hasMore() ? source.nextText() : "";
    if (method.isEmpty()) {
      return Optional.empty();
    }
    List<Integer> columnIds = KeysCodec.readIds(source);
    List<Partition> partitions =
        source.nextList(() ->
            new Partition(
                source.nextNumber(),
                source.nextText(),
                source.nextList(() -> readValue(source, file)),
                source.nextList(source::nextText)));
    List<Interval> interval =
        source.nextList(() ->
            new Interval(
                Interval.Unit.valueOf(source.nextText()), new BigDecimal(source.nextText())));
    List<Subpartitioning> second =
        source.nextList(() ->
            new Subpartitioning(
                KeysCodec.readIds(source),
                source.nextSmallNumber(),
                source.nextList(source::nextText)));
    return Optional.of(
        new Partitioning(
            Division.Method.valueOf(method),
            columnIds,
            partitions,
            interval.stream().findFirst(),
            second.stream().findFirst()));
  }

  private static void writeValue(Object value, ByteSink sink) {
    sink.putNumber(
        switch (value) {
          case BigDecimal _ -> NUMBER;
          case LocalDateTime _ -> TIME;
          case String _ -> TEXT;
          case Double _ -> DOUBLE;
          default -> MARKER;
        });
    sink.putText(value.toString());
  }

  private static Object readValue(ByteSource source, String file) {
    int kind = source.nextSmallNumber();
    String text = source.nextText();
    return switch (kind) {
      case MARKER -> KeyValues.Marker.valueOf(text);
      case NUMBER -> new BigDecimal(text);
      case TIME -> LocalDateTime.parse(text);
      case TEXT -> text;
      case DOUBLE -> Double.valueOf(text);
      default -> throw FileFormat.tooNew(file, "a partition bound of kind " + kind);
    };
  }
}
