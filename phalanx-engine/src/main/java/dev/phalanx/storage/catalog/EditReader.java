package dev.phalanx.storage.catalog;

import dev.phalanx.storage.encoding.ByteSource;
import dev.phalanx.storage.encoding.FileFormat;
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
  private record StoredSegment(long id, int rowCount, byte @Nullable [] inline, BitSet deleted) {}

  private final SegmentFiles files;
  private final String file;
  private final Map<Long, TableDefinition> definitions = new LinkedHashMap<>();
  private final Map<Long, Map<Long, StoredSegment>> segments = new HashMap<>();
  private final Map<String, SqlPatch> patches = new LinkedHashMap<>();

  EditReader(SegmentFiles files, String file) {
    this.files = files;
    this.file = file;
  }

  void replay(byte[] record) {
    ByteSource edits = new ByteSource(record);
    while (edits.hasMore()) {
      apply(edits.nextSmallNumber(), new ByteSource(edits.nextBytes()));
    }
  }

  /** The caller holds a reference to each segment. */
  Contents contents() {
    List<TableContent> tables = new ArrayList<>();
    for (TableDefinition definition : definitions.values()) {
      List<SegmentVersion> versions =
          segmentsOf(definition.id()).values().stream()
              .map(stored ->
                  new SegmentVersion(
                      files.existing(stored.id, stored.rowCount, stored.inline), stored.deleted))
              .toList();
      tables.add(new TableContent(definition, versions));
    }
    return new Contents(tables, List.copyOf(patches.values()));
  }

  private void apply(int kind, ByteSource body) {
    switch (kind) {
      case EditWriter.DEFINE_TABLE -> {
        long table = body.nextNumber();
        definitions.put(table, DefinitionCodec.read(table, body, files, file));
      }
      case EditWriter.DROP_TABLE -> {
        long table = body.nextNumber();
        definitions.remove(table);
        segments.remove(table);
      }
      case EditWriter.ADD_FILE_SEGMENT, EditWriter.ADD_INLINE_SEGMENT -> {
        Map<Long, StoredSegment> table = segmentsOf(body.nextNumber());
        long id = body.nextNumber();
        int rowCount = body.nextSmallNumber();
        byte[] inline = kind == EditWriter.ADD_INLINE_SEGMENT ? body.nextBytes() : null;
        table.put(id, new StoredSegment(id, rowCount, inline, new BitSet()));
      }
      case EditWriter.REMOVE_SEGMENT -> segmentsOf(body.nextNumber()).remove(body.nextNumber());
      case EditWriter.DELETE_ROWS -> deleteRows(body);
      case EditWriter.DEFINE_SQL_PATCH -> {
        SqlPatch patch = DefinitionCodec.readPatch(body);
        patches.put(patch.name(), patch);
      }
      case EditWriter.DROP_SQL_PATCH -> patches.remove(body.nextText());
      default -> throw FileFormat.tooNew(file, "an edit of kind " + kind);
    }
  }

  private void deleteRows(ByteSource body) {
    StoredSegment segment = segmentsOf(body.nextNumber()).get(body.nextNumber());
    if (segment == null) {
      throw FileFormat.damaged(file, "it deletes rows of an unknown segment");
    }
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
  }

  private Map<Long, StoredSegment> segmentsOf(long table) {
    return segments.computeIfAbsent(table, _ -> new LinkedHashMap<>());
  }
}
