package dev.phalanx.storage.manifest;

import dev.phalanx.storage.catalog.CatalogObject;
import dev.phalanx.storage.catalog.CatalogObjects;
import dev.phalanx.storage.catalog.SqlPatch;
import dev.phalanx.storage.catalog.TableContent;
import dev.phalanx.storage.catalog.TableDefinition;
import dev.phalanx.storage.encoding.ByteSource;
import dev.phalanx.storage.encoding.FileFormat;
import dev.phalanx.storage.segment.IndexPart;
import dev.phalanx.storage.segment.SegmentFiles;
import dev.phalanx.storage.segment.SegmentVersion;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Rebuilds the catalog from the records that {@link EditWriter} wrote. */
final class EditReader {
  private record StoredSegment(
      long id,
      int rowCount,
      long byteSize,
      byte @Nullable [] inline,
      BitSet deleted,
      Map<List<Integer>, StoredFile> indexParts,
      long partition) {}

  /** During an exchange of partitions, two tables have a segment. */
  private record Owned(long table, long segment) {}

  private record StoredFile(long id, long byteSize, byte @Nullable [] inline) {}

  private final SegmentFiles files;
  private final String file;
  private final Map<Long, TableDefinition> definitions = new LinkedHashMap<>();
  private final Map<Long, List<StoredSegment>> segments = new HashMap<>();
  private final Map<Owned, StoredSegment> segmentsById = new HashMap<>();
  private final Map<CatalogObject.Key, CatalogObject> objects = new LinkedHashMap<>();
  private final Map<String, SqlPatch> patches = new LinkedHashMap<>();

  private EditReader(SegmentFiles files, String file) {
    this.files = files;
    this.file = file;
  }

  /** The caller holds a reference to each segment. */
  static Contents read(RecordLog log, SegmentFiles files) {
    EditReader reader = new EditReader(files, log.describe());
    int version = log.replay(reader::replay);
    return reader.contents(version);
  }

  private void replay(byte[] record) {
    ByteSource edits = new ByteSource(record);
    while (edits.hasMore()) {
      apply(edits.nextSmallNumber(), new ByteSource(edits.nextBytes()));
    }
  }

  private Contents contents(int version) {
    require(
        definitions.values().stream().map(TableDefinition::fullName).distinct().count()
            == definitions.size(),
        "two tables have one name");
    require(
        segmentsById.keySet().stream().map(Owned::segment).distinct().count()
            == segmentsById.size(),
        "it adds a segment twice");
    List<TableContent> tables = new ArrayList<>();
    for (TableDefinition definition : definitions.values()) {
      List<SegmentVersion> versions =
          segmentsOf(definition.id()).stream()
              .map(stored ->
                  new SegmentVersion(
                          files.existing(
                              stored.id, stored.rowCount, stored.byteSize, stored.inline),
                          stored.deleted)
                      .withIndexParts(indexPartsOf(stored))
                      .inPartition(stored.partition))
              .toList();
      tables.add(new TableContent(definition, versions));
    }
    return new Contents(
        version,
        tables,
        new CatalogObjects(objects),
        List.copyOf(patches.values()),
        files.lastId());
  }

  private void apply(int kind, ByteSource body) {
    switch (kind) {
      case EditWriter.DEFINE_TABLE -> {
        long table = body.nextNumber();
        definitions.put(table, DefinitionCodec.read(table, body, files, file));
      }
      case EditWriter.DROP_TABLE -> {
        long table = body.nextNumber();
        segmentsOf(table).forEach(segment -> segmentsById.remove(new Owned(table, segment.id)));
        definitions.remove(table);
        segments.remove(table);
      }
      case EditWriter.ADD_FILE_SEGMENT, EditWriter.ADD_INLINE_SEGMENT ->
          addSegment(body, kind == EditWriter.ADD_INLINE_SEGMENT);
      case EditWriter.REMOVE_SEGMENT -> removeSegment(body);
      case EditWriter.DELETE_ROWS -> deleteRows(body);
      case EditWriter.ADD_INDEX_PART ->
          namedSegment(body)
              .indexParts
              .put(
                  KeysCodec.readIds(body),
                  new StoredFile(
                      body.nextNumber(),
                      body.nextNumber(),
                      body.hasMore() ? body.nextBytes() : null));
      case EditWriter.REMOVE_INDEX_PART ->
          namedSegment(body).indexParts.remove(KeysCodec.readIds(body));
      case EditWriter.DEFINE_OBJECT -> {
        CatalogObject object = DefinitionCodec.readObject(body);
        objects.put(object.key(), object);
      }
      case EditWriter.DROP_OBJECT -> objects.remove(DefinitionCodec.readKey(body));
      case EditWriter.DEFINE_SQL_PATCH -> {
        SqlPatch patch = DefinitionCodec.readPatch(body);
        patches.put(patch.name(), patch);
      }
      case EditWriter.DROP_SQL_PATCH -> patches.remove(body.nextText());
      case EditWriter.RESERVE_SEGMENT_IDS -> files.reserveIdsUpTo(body.nextNumber());
      default -> throw FileFormat.tooNew(file, "an edit of kind " + kind);
    }
  }

  private void addSegment(ByteSource body, boolean isInline) {
    long owner = body.nextNumber();
    List<StoredSegment> table = segmentsOf(owner);
    int position = body.nextSmallNumber();
    long id = body.nextNumber();
    files.reserveIdsUpTo(id);
    int rowCount = body.nextSmallNumber();
    byte[] inline = isInline ? body.nextBytes() : null;
    StoredSegment segment =
        new StoredSegment(
            id,
            rowCount,
            inline == null ? body.nextNumber() : inline.length,
            inline,
            new BitSet(),
            new LinkedHashMap<>(),
            body.hasMore() ? body.nextNumber() : SegmentVersion.UNPARTITIONED);
    require(segmentsById.put(new Owned(owner, id), segment) == null, "it adds a segment twice");
    require(position <= table.size(), "it adds a segment past the end of its table");
    table.add(position, segment);
  }

  private void removeSegment(ByteSource body) {
    long owner = body.nextNumber();
    List<StoredSegment> table = segmentsOf(owner);
    long id = body.nextNumber();
    require(table.removeIf(segment -> segment.id == id), "it removes an unknown segment");
    segmentsById.remove(new Owned(owner, id));
  }

  private List<IndexPart> indexPartsOf(StoredSegment segment) {
    List<IndexPart> parts = new ArrayList<>();
    segment.indexParts.forEach((columnIds, part) ->
        parts.add(
            new IndexPart(columnIds, files.existingFile(part.id, part.byteSize, part.inline))));
    return parts;
  }

  private StoredSegment namedSegment(ByteSource body) {
    long table = body.nextNumber();
    requireTable(table);
    StoredSegment segment = segmentsById.get(new Owned(table, body.nextNumber()));
    if (segment == null) {
      throw FileFormat.damaged(file, "it changes an unknown segment");
    }
    return segment;
  }

  private void deleteRows(ByteSource body) {
    StoredSegment segment = namedSegment(body);
    int position = 0;
    while (body.hasMore()) {
      position += body.nextSmallNumber() * Byte.SIZE;
      for (byte bits : body.nextBytes()) {
        for (int rest = bits & 0xFF; rest != 0; rest &= rest - 1) {
          segment.deleted.set(position + Integer.numberOfTrailingZeros(rest));
        }
        position += Byte.SIZE;
      }
    }
    require(
        segment.deleted.length() <= segment.rowCount, "it deletes rows past the end of a segment");
  }

  private List<StoredSegment> segmentsOf(long table) {
    requireTable(table);
    return segments.computeIfAbsent(table, _ -> new ArrayList<>());
  }

  private void requireTable(long table) {
    require(definitions.containsKey(table), "it changes an unknown table");
  }

  private void require(boolean consistent, String symptom) {
    if (!consistent) {
      throw FileFormat.damaged(file, symptom);
    }
  }
}
