package dev.phalanx.sql.tree;

import dev.phalanx.runtime.Degree;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** DDL for an index. */
public sealed interface IndexStatement {
  enum Kind {
    NORMAL,
    UNIQUE,
    BITMAP
  }

  record Create(
      List<Hint> hints,
      Kind kind,
      QualifiedName index,
      boolean ifNotExists,
      QualifiedName table,
      List<KeyColumn> columns,
      Properties properties)
      implements IndexStatement {}

  /** A rebuild of one partition builds only what is unusable. */
  record Alter(
      QualifiedName index,
      boolean ifExists,
      Rebuild rebuild,
      @Nullable Name newName,
      Properties properties)
      implements IndexStatement {}

  record Analyze(QualifiedName index) implements IndexStatement {}

  record Drop(QualifiedName index, boolean ifExists) implements IndexStatement {}

  enum Rebuild {
    NONE,
    PARTITION,
    ALL
  }

  record KeyColumn(Name name, boolean descends) {}

  /** A part is null if it is not mentioned. */
  record Properties(
      @Nullable Degree degree,
      boolean isLocal,
      @Nullable Boolean visible,
      @Nullable Boolean usable) {}
}
