package dev.phalanx.storage.manifest;

import dev.phalanx.storage.catalog.constraint.ConstraintState;
import dev.phalanx.storage.catalog.constraint.ForeignKey;
import dev.phalanx.storage.catalog.constraint.IndexDefinition;
import dev.phalanx.storage.catalog.constraint.Keys;
import dev.phalanx.storage.catalog.constraint.UniqueKey;
import dev.phalanx.storage.encoding.ByteSink;
import dev.phalanx.storage.encoding.ByteSource;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * The stored form of a table's {@link Keys}: three lists, each after its length, with the fields of
 * their records in order. Flags and actions are stored by name, and a state as three bytes.
 */
final class KeysCodec {
  private KeysCodec() {}

  static void write(Keys keys, ByteSink sink) {
    sink.putList(keys.indexes(), index -> write(index, sink));
    sink.putList(keys.uniqueKeys(), key -> write(key, sink));
    sink.putList(keys.foreignKeys(), key -> write(key, sink));
  }

  static Keys read(ByteSource source) {
    return new Keys(
        source.nextList(() -> readIndex(source)),
        source.nextList(() -> readUniqueKey(source)),
        source.nextList(() -> readForeignKey(source)));
  }

  static void write(ConstraintState state, ByteSink sink) {
    sink.putByte(state.enabled() ? 1 : 0);
    sink.putByte(state.validated() ? 1 : 0);
    sink.putByte(state.rely() ? 1 : 0);
  }

  static ConstraintState readState(ByteSource source) {
    return new ConstraintState(
        source.nextByte() == 1, source.nextByte() == 1, source.nextByte() == 1);
  }

  static void writeIds(Collection<Integer> ids, ByteSink sink) {
    sink.putList(ids, (Integer id) -> sink.putNumber(id));
  }

  static List<Integer> readIds(ByteSource source) {
    return source.nextList(source::nextSmallNumber);
  }

  private static void write(IndexDefinition index, ByteSink sink) {
    sink.putText(index.name());
    writeIds(index.columnIds(), sink);
    writeIds(new TreeSet<>(index.descendingIds()), sink);
    sink.putList(new TreeSet<>(index.flags()), flag -> sink.putText(flag.name()));
    DefinitionCodec.write(index.degree(), sink);
  }

  private static IndexDefinition readIndex(ByteSource source) {
    return new IndexDefinition(
        source.nextText(),
        readIds(source),
        Set.copyOf(readIds(source)),
        Set.copyOf(source.nextList(() -> IndexDefinition.Flag.valueOf(source.nextText()))),
        DefinitionCodec.readDegree(source));
  }

  private static void write(UniqueKey key, ByteSink sink) {
    sink.putText(key.name());
    writeIds(key.columnIds(), sink);
    sink.putByte(key.isPrimary() ? 1 : 0);
    write(key.state(), sink);
    sink.putText(key.index().orElse(""));
  }

  private static UniqueKey readUniqueKey(ByteSource source) {
    return new UniqueKey(
        source.nextText(),
        readIds(source),
        source.nextByte() == 1,
        readState(source),
        Optional.of(source.nextText()).filter(name -> !name.isEmpty()));
  }

  private static void write(ForeignKey key, ByteSink sink) {
    sink.putText(key.name());
    writeIds(key.columnIds(), sink);
    sink.putNumber(key.parentId());
    writeIds(key.parentColumnIds(), sink);
    sink.putText(key.onDelete().name());
    write(key.state(), sink);
  }

  private static ForeignKey readForeignKey(ByteSource source) {
    return new ForeignKey(
        source.nextText(),
        readIds(source),
        source.nextNumber(),
        readIds(source),
        ForeignKey.OnDelete.valueOf(source.nextText()),
        readState(source));
  }
}
