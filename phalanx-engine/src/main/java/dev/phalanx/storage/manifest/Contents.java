package dev.phalanx.storage.manifest;

import dev.phalanx.storage.catalog.CatalogObjects;
import dev.phalanx.storage.catalog.SqlPatch;
import dev.phalanx.storage.catalog.TableContent;
import dev.phalanx.storage.encoding.FileFormat;
import java.util.List;

/**
 * Everything that a manifest records.
 *
 * @param version of the format that it was read in, or is to be written in
 * @param lastSegmentId no later segment may have this id or a lower one, so that the ROWID of a
 *     deleted row never comes to name another
 */
public record Contents(
    int version,
    List<TableContent> tables,
    CatalogObjects objects,
    List<SqlPatch> patches,
    long lastSegmentId) {
  static final Contents EMPTY = new Contents(List.of(), CatalogObjects.NONE, List.of(), 0);

  Contents(
      List<TableContent> tables,
      CatalogObjects objects,
      List<SqlPatch> patches,
      long lastSegmentId) {
    this(FileFormat.VERSION, tables, objects, patches, lastSegmentId);
  }
}
