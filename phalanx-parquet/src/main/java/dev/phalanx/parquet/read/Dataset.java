package dev.phalanx.parquet.read;

import dev.phalanx.parquet.page.FileVersion;
import dev.phalanx.runtime.BoundedCache;
import dev.phalanx.runtime.Cancellation;
import dev.phalanx.storage.source.ColumnDefinition;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Some files as one table, with all that has been learnt of them. Statements share it for as long
 * as the files stay the same. A thread that asks about a column blocks while another studies it.
 */
final class Dataset {
  /** Counted in chunks and dictionary entries, which take a few hundred bytes at most. */
  private static final BoundedCache<Key, Dataset> RECENT = new BoundedCache<>(400_000);

  /** A column weighs as much as this many chunks, for the dictionary that it may come to hold. */
  private static final int COLUMN_WEIGHT = 100;

  private final List<ParquetFile> files;
  private final List<TableColumn> columns;
  private final List<ColumnDefinition> definitions;
  private final long rows;
  private final Map<Integer, ColumnFacts> facts = new ConcurrentHashMap<>();

  /**
   * All that a dataset depends on.
   *
   * @param textColumns in upper case, those whose bytes are text even if the others' are not
   */
  record Key(
      List<FileVersion> files, boolean binaryAsText, boolean textAsClob, Set<String> textColumns)
      implements Serializable {
    private boolean isText(String column) {
      return binaryAsText || textColumns.contains(TableColumn.folded(column));
    }
  }

  private Dataset(List<ParquetFile> files, boolean textAsClob) {
    this.files = files;
    columns = TableColumn.of(files, textAsClob);
    definitions = columns.stream().map(TableColumn::definition).toList();
    rows = files.stream().mapToLong(ParquetFile::rows).sum();
  }

  static Dataset of(Key key, Cancellation cancellation) {
    Optional<Dataset> known = RECENT.get(key);
    if (known.isPresent()) {
      return known.get();
    }
    List<ParquetFile> files = new ArrayList<>();
    long groups = 0;
    for (FileVersion file : key.files()) {
      cancellation.check();
      files.add(ParquetFile.read(file, key::isText));
      groups += 1 + files.getLast().groups().size();
    }
    Dataset dataset = new Dataset(List.copyOf(files), key.textAsClob());
    RECENT.put(key, dataset, (groups + COLUMN_WEIGHT) * dataset.columns.size());
    return dataset;
  }

  List<ParquetFile> files() {
    return files;
  }

  List<ColumnDefinition> definitions() {
    return definitions;
  }

  long rows() {
    return rows;
  }

  TableColumn column(int column) {
    return columns.get(column);
  }

  ColumnFacts facts(int column) {
    return facts.computeIfAbsent(column, _ -> ColumnFacts.study(column(column), files, rows));
  }
}
