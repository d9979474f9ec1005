package dev.phalanx.parquet.read;

import dev.hardwood.reader.ParquetReadException;
import dev.phalanx.data.Batch;
import dev.phalanx.data.Column;
import dev.phalanx.data.LongColumn;
import dev.phalanx.data.Representation;
import dev.phalanx.data.Selection;
import dev.phalanx.parquet.page.DataPage;
import dev.phalanx.parquet.page.Decompression;
import dev.phalanx.parquet.page.OpenFile;
import dev.phalanx.parquet.page.PageReader;
import dev.phalanx.parquet.page.Runs;
import dev.phalanx.parquet.value.Decoder;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Moves forward through one column's chunks, decoding only the windows that it is asked for. A page
 * that none of them touches is not even read. It holds one page and one dictionary at a time.
 */
final class ColumnCursor {
  private final Representation representation;
  private final Decompression decompression;
  private final PageReader.Buffer buffer = new PageReader.Buffer();
  private final Column window;
  private final int[] flags = new int[Batch.MAX_ROWS];
  private final int[] positions = new int[Batch.MAX_ROWS];
  private final int[] selected = new int[Batch.MAX_ROWS];
  private @Nullable Walk walk;

  /**
   * If set, the window is not decoded: its rows are these entries at {@link #positions}, and only
   * the selected ones are looked up.
   */
  private @Nullable Column entries;

  ColumnCursor(Representation representation, Decompression decompression) {
    this.representation = representation;
    this.decompression = decompression;
    window = Column.create(representation, Batch.MAX_ROWS);
  }

  void start(Chunk chunk, OpenFile file) {
    walk =
        new Walk(
            chunk.pages(file, decompression, buffer), Decoder.of(chunk.type(), representation));
  }

  /** Reads the selected rows of a window: that of the last call again, or a later one. */
  void read(long first, int count, Selection rows, Column into) {
    Walk current = Objects.requireNonNull(walk);
    current.load(first, count);
    select(current, rows, into);
    current.decoder.requireValid(into, rows.count());
  }

  private void select(Walk current, Selection rows, Column into) {
    if (entries == null) {
      if (rows.isDense()) {
        into.slice(window, 0, rows.count());
      } else {
        into.select(window, rows.rows(), rows.count());
      }
      return;
    }
    int[] wanted = rows.isDense() ? positions : positionsOf(rows.rows(), rows.count());
    if (!current.isDictionaryOfLongs) {
      into.select(entries, wanted, rows.count());
    } else {
      lookUp(entries.lane(0), wanted, rows.count(), into.lane(0));
      Arrays.fill(into.nulls(), 0, rows.count(), false);
    }
  }

  private int[] positionsOf(int[] rows, int count) {
    for (int index = 0; index < count; index++) {
      selected[index] = positions[rows[index]];
    }
    return selected;
  }

  /** Moves the values at the start of a run of rows to the rows whose flag is set. */
  private void spread(int at, int rows, int values) {
    for (int index = 0; index < window.laneCount(); index++) {
      long[] lane = window.lane(index);
      for (int row = rows - 1, source = at + values; row >= 0; row--) {
        source -= flags[row];
        lane[at + row] = lane[source] & -flags[row];
      }
    }
    boolean[] nulls = window.nulls();
    for (int row = rows - 1, source = at + values; row >= 0; row--) {
      source -= flags[row];
      nulls[at + row] = flags[row] == 0 || nulls[source];
    }
  }

  private int countFlags(int rows) {
    int set = 0;
    for (int row = 0; row < rows; row++) {
      set += flags[row];
    }
    return set;
  }

  private static void lookUp(long[] entries, int[] positions, int count, long[] into) {
    for (int index = 0; index < count; index++) {
      into[index] = entries[positions[index]];
    }
  }

  /** The place within one chunk. */
  private final class Walk {
    private final PageReader pages;
    private final Decoder decoder;
    private @Nullable Column dictionary;
    private boolean isDictionaryOfLongs;
    private @Nullable DataPage page;
    private long pageEnd;

    /** The row at which the page's streams stand. */
    private long position;

    private long loaded = -1;

    Walk(PageReader pages, Decoder decoder) {
      this.pages = pages;
      this.decoder = decoder;
      enterPage();
    }

    void load(long first, int count) {
      if (first == loaded) {
        return;
      }
      entries = null;
      window.clear();
      if (window.nullable()) {
        Arrays.fill(window.nulls(), 0, count, false);
      }
      for (int at = 0; at < count; ) {
        DataPage current = seek(first + at);
        int rows = (int) Math.min(count - at, pageEnd - position);
        decode(current, rows, at, rows == count);
        position += rows;
        at += rows;
      }
      loaded = first;
    }

    private DataPage seek(long row) {
      while (row >= pageEnd) {
        pages.next();
        enterPage();
      }
      if (page == null) {
        page = pages.readData();
      }
      page.skip((int) (row - position));
      position = row;
      return page;
    }

    private void enterPage() {
      page = null;
      position = pageEnd;
      pageEnd += pages.rows();
      if (pages.isDictionary()) {
        dictionary = Column.create(representation, pages.dictionarySize());
        decoder.decode(pages.readDictionary(), dictionary.capacity(), dictionary, 0);
        isDictionaryOfLongs = dictionary instanceof LongColumn;
        for (boolean isNull : dictionary.nulls()) {
          isDictionaryOfLongs &= !isNull;
        }
      }
    }

    private void decode(DataPage current, int rows, int at, boolean isWholeWindow) {
      Runs present = current.present();
      int values = rows;
      if (present != null && !present.skipIfAllSet(rows)) {
        present.read(flags, rows);
        values = countFlags(rows);
      }
      switch (current.content()) {
        case DataPage.Plain plain -> decoder.decode(plain.values(), values, window, at);
        case DataPage.InDictionary(Runs runs) -> {
          runs.read(positions, values);
          translate(values, at, isWholeWindow && values == rows);
        }
      }
      if (values < rows) {
        spread(at, rows, values);
      }
    }

    private void translate(int count, int at, boolean isWholeWindow) {
      if (count == 0) {
        return;
      }
      if (dictionary == null) {
        throw new ParquetReadException("a page refers to a dictionary that is missing");
      }
      if (isWholeWindow) {
        entries = dictionary;
      } else {
        window.gather(dictionary, positions, count, at);
      }
    }
  }
}
