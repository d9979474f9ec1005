package dev.phalanx.storage;

import dev.phalanx.data.SqlType;
import java.util.Optional;

/**
 * A column as it was declared.
 *
 * @param defaultText the SQL of its DEFAULT expression
 */
public record ColumnDefinition(
    String name, SqlType type, boolean nullable, Optional<String> defaultText) {
  public ColumnDefinition(String name, SqlType type, boolean nullable) {
    this(name, type, nullable, Optional.empty());
  }
}
