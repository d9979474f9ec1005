package dev.phalanx.storage;

import dev.phalanx.data.SqlType;

/** A column as it was declared. */
public record ColumnDefinition(String name, SqlType type, boolean nullable) {}
