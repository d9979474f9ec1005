package dev.phalanx.storage.catalog;

import java.util.List;

/** Everything that a manifest records. */
record Contents(List<TableContent> tables, List<SqlPatch> patches) {
  static final Contents EMPTY = new Contents(List.of(), List.of());
}
