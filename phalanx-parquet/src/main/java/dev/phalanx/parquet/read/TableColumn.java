package dev.phalanx.parquet.read;

import dev.hardwood.metadata.RowGroup;
import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.parquet.read.ParquetFile.FileColumn;
import dev.phalanx.parquet.value.StoredType;
import dev.phalanx.parquet.value.StoredTypes;
import dev.phalanx.storage.source.ColumnDefinition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The columns of one name in all the files, as one. It is NULL in a file that lacks it. */
final class TableColumn {
  private final List<ParquetFile> files;
  private final Map<Integer, FileColumn> byFile;
  private final ColumnDefinition definition;

  /** Why the column cannot be used, as the rest of a sentence that starts with its name. */
  private @Nullable String refusal;

  private TableColumn(
      List<ParquetFile> files, SortedMap<Integer, FileColumn> byFile, boolean textAsClob) {
    this.files = files;
    this.byFile = byFile;
    SqlType common = commonType();
    SqlType type = textAsClob ? SqlType.CLOB : common;
    // Empty texts and bytes are NULL in SQL.
    boolean nullable =
        byFile.size() < files.size()
            || type.family() == SqlType.Family.TEXT
            || type.family() == SqlType.Family.RAW
            || byFile.values().stream()
                .anyMatch(each -> each.leaf() == null || each.leaf().maxDefinitionLevel() > 0);
    definition = new ColumnDefinition(byFile.firstEntry().getValue().name(), type, nullable);
  }

  /** Matches names in any letter case, unless they differ only by it within one file. */
  static List<TableColumn> of(List<ParquetFile> files, boolean textAsClob) {
    Set<String> caseMatters = new HashSet<>();
    for (ParquetFile file : files) {
      Set<String> seen = new HashSet<>();
      for (FileColumn column : file.columns()) {
        if (!seen.add(folded(column.name()))) {
          caseMatters.add(folded(column.name()));
        }
      }
    }
    record Key(String name, int occurrence) {}
    Map<Key, SortedMap<Integer, FileColumn>> matched = new LinkedHashMap<>();
    for (int file = 0; file < files.size(); file++) {
      Map<String, Integer> occurrences = new HashMap<>();
      for (FileColumn column : files.get(file).columns()) {
        String folded = folded(column.name());
        String name = caseMatters.contains(folded) ? column.name() : folded;
        Key key = new Key(name, occurrences.merge(name, 1, Integer::sum));
        matched.computeIfAbsent(key, _ -> new TreeMap<>()).put(file, column);
      }
    }
    LongTexts longTexts = new LongTexts();
    List<TableColumn> columns = new ArrayList<>();
    for (SortedMap<Integer, FileColumn> byFile : matched.values()) {
      TableColumn column = new TableColumn(files, byFile, /* textAsClob= */ false);
      boolean isClob =
          column.definition.type().equals(SqlType.VARCHAR2)
              && (textAsClob || longTexts.areIn(column.chunks()));
      columns.add(isClob ? new TableColumn(files, byFile, /* textAsClob= */ true) : column);
    }
    return List.copyOf(columns);
  }

  static String folded(String name) {
    return name.toUpperCase(Locale.ROOT);
  }

  ColumnDefinition definition() {
    return definition;
  }

  boolean isReadable() {
    return refusal == null;
  }

  void requireReadable() {
    if (refusal != null) {
      throw ErrorCode.UNIMPLEMENTED.error(
          "column \"%s\" %s; leave it out of the statement".formatted(definition.name(), refusal));
    }
  }

  /** Empty where the file has no values for the column. */
  Optional<Chunk> chunk(int file, int group) {
    FileColumn column = byFile.get(file);
    if (refusal != null || column == null || column.leaf() == null) {
      return Optional.empty();
    }
    RowGroup rows = files.get(file).groups().get(group);
    return Optional.of(
        new Chunk(
            files.get(file).version(),
            column.type() instanceof StoredType.Utf8
                ? new StoredType.Utf8(definition.type())
                : column.type(),
            column.leaf(),
            rows.columns().get(column.leaf().columnIndex()),
            column.hasKnownOrder()));
  }

  List<Chunk> chunks() {
    List<Chunk> chunks = new ArrayList<>();
    for (int file : byFile.keySet()) {
      for (int group = 0; group < files.get(file).groups().size(); group++) {
        chunk(file, group).ifPresent(chunks::add);
      }
    }
    return chunks;
  }

  /** What the files' types prove. */
  Representation declaredRepresentation() {
    Representation widest = Representation.widest(definition.type(), definition.nullable());
    if (refusal != null || widest instanceof Representation.Floating) {
      return widest;
    }
    return byFile.values().stream()
        .filter(column -> column.leaf() != null)
        .map(column -> column.type().representation(definition.nullable()))
        .distinct()
        .reduce(Representation::covering)
        .orElse(widest);
  }

  private SqlType commonType() {
    SqlType common = null;
    String firstFile = "";
    for (Map.Entry<Integer, FileColumn> entry : byFile.entrySet()) {
      String file = files.get(entry.getKey()).version().file().name();
      StoredType stored = entry.getValue().type();
      if (stored instanceof StoredType.Unreadable(String reason)) {
        refusal = "of '" + file + "' " + reason;
        return stored.sqlType();
      }
      if (stored instanceof StoredType.Nothing) {
        continue;
      }
      if (common == null) {
        common = stored.sqlType();
        firstFile = file;
      }
      Optional<SqlType> both = StoredTypes.common(common, stored.sqlType());
      if (both.isEmpty()) {
        refusal =
            "is %s in '%s' but %s in '%s'".formatted(common, firstFile, stored.sqlType(), file);
        return common;
      }
      common = both.get();
    }
    return common == null ? SqlType.VARCHAR2 : common;
  }
}
