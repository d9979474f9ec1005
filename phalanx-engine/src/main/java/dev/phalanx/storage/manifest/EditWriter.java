package dev.phalanx.storage.manifest;

import dev.phalanx.storage.catalog.CatalogObject;
import dev.phalanx.storage.catalog.CatalogObjects;
import dev.phalanx.storage.catalog.SqlPatch;
import dev.phalanx.storage.catalog.TableContent;
import dev.phalanx.storage.encoding.ByteSink;
import dev.phalanx.storage.segment.IndexPart;
import dev.phalanx.storage.segment.Segment;
import dev.phalanx.storage.segment.SegmentVersion;
import dev.phalanx.storage.segment.SharedFile;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Describes the difference between two states of the catalog as the edits of one manifest record.
 * An edit is a kind, a length and a body, which begins with a table's id, an object's key or a
 * patch's name. A checkpoint is the difference from an empty catalog.
 */
final class EditWriter {
  static final int DEFINE_TABLE = 1;
  static final int DROP_TABLE = 2;
  static final int ADD_FILE_SEGMENT = 3;
  static final int ADD_INLINE_SEGMENT = 4;
  static final int REMOVE_SEGMENT = 5;
  static final int DELETE_ROWS = 6;
  static final int DEFINE_SQL_PATCH = 7;
  static final int DROP_SQL_PATCH = 8;
  static final int DEFINE_OBJECT = 9;
  static final int DROP_OBJECT = 10;
  static final int ADD_INDEX_PART = 11;
  static final int REMOVE_INDEX_PART = 12;
  static final int RESERVE_SEGMENT_IDS = 13;

  private final ByteSink edits = new ByteSink();
  private boolean addsFiles;

  EditWriter(Contents before, Contents after) {
    changeTables(before.tables(), after.tables());
    changeObjects(before.objects(), after.objects());
    changePatches(before.patches(), after.patches());
  }

  /** It drops the records of segments that are gone, and so has to say which ids they had. */
  static byte[] checkpoint(Contents contents) {
    EditWriter writer = new EditWriter(Contents.EMPTY, contents);
    if (contents.version() > 1 && contents.lastSegmentId() > 0) {
      writer.edit(RESERVE_SEGMENT_IDS, body -> body.putNumber(contents.lastSegmentId()));
    }
    return writer.edits();
  }

  byte[] edits() {
    return edits.toArray();
  }

  boolean addsFiles() {
    return addsFiles;
  }

  private void changeTables(List<TableContent> before, List<TableContent> after) {
    Map<Long, TableContent> previous = new LinkedHashMap<>();
    before.forEach(table -> previous.put(table.id(), table));
    for (TableContent table : after) {
      TableContent old = previous.remove(table.id());
      if (old == null || !old.definition().equals(table.definition())) {
        edit(DEFINE_TABLE, table.id(), body -> DefinitionCodec.write(table.definition(), body));
      }
      changeSegments(table.id(), old == null ? List.of() : old.segments(), table.segments());
    }
    previous.keySet().forEach(table -> edit(DROP_TABLE, table, _ -> {}));
  }

  private void changeObjects(CatalogObjects before, CatalogObjects after) {
    if (before.equals(after)) {
      return;
    }
    for (CatalogObject object : before.all()) {
      if (after.find(object.key()).isEmpty()) {
        edit(DROP_OBJECT, body -> DefinitionCodec.write(object.key(), body));
      }
    }
    for (CatalogObject object : after.all()) {
      if (!before.find(object.key()).equals(Optional.of(object))) {
        edit(DEFINE_OBJECT, body -> DefinitionCodec.write(object, body));
      }
    }
  }

  private void changePatches(List<SqlPatch> before, List<SqlPatch> after) {
    if (before.equals(after)) {
      return;
    }
    Set<SqlPatch> dropped = new LinkedHashSet<>(before);
    List<SqlPatch> added = after.stream().filter(patch -> !dropped.contains(patch)).toList();
    after.forEach(dropped::remove);
    dropped.forEach(patch -> edit(DROP_SQL_PATCH, body -> body.putText(patch.name())));
    added.forEach(patch -> edit(DEFINE_SQL_PATCH, body -> DefinitionCodec.write(patch, body)));
  }

  /**
   * Removals come first, so that each new segment can be added at its final position. One that
   * changes its partition is removed and added.
   */
  private void changeSegments(long table, List<SegmentVersion> before, List<SegmentVersion> after) {
    if (before.equals(after)) {
      return;
    }
    Map<Long, SegmentVersion> previous = new HashMap<>();
    Map<Long, Long> labels = new HashMap<>();
    after.forEach(version -> labels.put(version.id(), version.partition()));
    for (SegmentVersion version : before) {
      if (Objects.equals(labels.get(version.id()), version.partition())) {
        previous.put(version.id(), version);
      } else {
        edit(REMOVE_SEGMENT, table, body -> body.putNumber(version.id()));
      }
    }
    for (int position = 0; position < after.size(); position++) {
      SegmentVersion version = after.get(position);
      SegmentVersion old = previous.get(version.id());
      if (old == null) {
        addSegment(table, position, version);
      }
      changeIndexParts(table, version, old == null ? List.of() : old.indexParts());
      if (version.hasDeletes() && (old == null || old.liveRows() != version.liveRows())) {
        BitSet rows = version.deleted();
        if (old != null) {
          rows.andNot(old.deleted());
        }
        deleteRows(table, version.id(), rows);
      }
    }
  }

  private void addSegment(long table, int position, SegmentVersion version) {
    Segment segment = version.segment();
    addsFiles |= !segment.isInline();
    edit(
        segment.isInline() ? ADD_INLINE_SEGMENT : ADD_FILE_SEGMENT,
        table,
        body -> {
          body.putNumber(position);
          body.putNumber(segment.id());
          body.putNumber(segment.rowCount());
          if (segment.isInline()) {
            body.putBytes(segment.inlineBytes(), 0, segment.inlineBytes().length);
          } else {
            body.putNumber(segment.byteSize());
          }
          if (version.partition() != SegmentVersion.UNPARTITIONED) {
            body.putNumber(version.partition());
          }
        });
  }

  private void changeIndexParts(long table, SegmentVersion version, List<IndexPart> before) {
    for (IndexPart part : before) {
      if (!version.indexParts().contains(part)) {
        edit(REMOVE_INDEX_PART, table, body -> namePart(version, part, body));
      }
    }
    for (IndexPart part : version.indexParts()) {
      if (!before.contains(part)) {
        addIndexPart(table, version, part);
      }
    }
  }

  private void addIndexPart(long table, SegmentVersion version, IndexPart part) {
    SharedFile file = part.file();
    addsFiles |= !file.isInline();
    edit(
        ADD_INDEX_PART,
        table,
        body -> {
          namePart(version, part, body);
          body.putNumber(file.id());
          body.putNumber(file.byteSize());
          if (file.isInline()) {
            body.putBytes(file.inlineBytes(), 0, file.inlineBytes().length);
          }
        });
  }

  private static void namePart(SegmentVersion version, IndexPart part, ByteSink body) {
    body.putNumber(version.id());
    KeysCodec.writeIds(part.columnIds(), body);
  }

  /** Runs of the bitmap's non-zero bytes, each after the number of zero bytes before it. */
  private void deleteRows(long table, long segment, BitSet rows) {
    byte[] bitmap = rows.toByteArray();
    edit(
        DELETE_ROWS,
        table,
        body -> {
          body.putNumber(segment);
          int end = 0;
          while (end < bitmap.length) {
            int start = rows.nextSetBit(end * Byte.SIZE) / Byte.SIZE;
            body.putNumber(start - end);
            end = start;
            while (end < bitmap.length && bitmap[end] != 0) {
              end++;
            }
            body.putBytes(bitmap, start, end - start);
          }
        });
  }

  private void edit(int kind, long table, Consumer<ByteSink> content) {
    edit(
        kind,
        body -> {
          body.putNumber(table);
          content.accept(body);
        });
  }

  private void edit(int kind, Consumer<ByteSink> content) {
    ByteSink body = new ByteSink();
    content.accept(body);
    edits.putNumber(kind);
    edits.putBytes(body.array(), 0, body.size());
  }
}
