package dev.phalanx.storage.catalog;

import dev.phalanx.data.SqlType;

/** A table's column. Segments name it by its id, which never changes. */
public record StoredColumn(int id, String name, SqlType type, boolean nullable) {}
