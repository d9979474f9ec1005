package dev.phalanx.parquet.read;

import dev.phalanx.data.Column;
import dev.phalanx.data.Dictionary;
import dev.phalanx.data.Representation;
import dev.phalanx.data.Span;
import dev.phalanx.data.TextColumn;
import dev.phalanx.parquet.page.CurrentFile;
import dev.phalanx.parquet.page.Decompression;
import dev.phalanx.parquet.page.PageReader;
import dev.phalanx.parquet.value.Decoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/**
 * What a column's dictionary pages prove, if all its values come from them. They are data rather
 * than statistics: text that they cover becomes Coded, and numbers get their exact range.
 *
 * @param spans for each chunk in turn, in longs of the representation
 * @param largest the number of entries in the largest of them
 */
record Dictionaries(Representation representation, List<Span> spans, int largest) {
  // Planning reads no more than this of one column.
  private static final int MOST_CHUNKS = 2048;
  private static final int MOST_BYTES = 2 << 20;

  static Optional<Dictionaries> of(List<Chunk> chunks, Representation declared) {
    boolean canNarrow =
        declared instanceof Representation.Fixed || declared instanceof Representation.Bytes;
    if (!canNarrow
        || chunks.size() > MOST_CHUNKS
        || !chunks.stream().allMatch(chunk -> chunk.isAllNull() || chunk.usesOnlyDictionary())) {
      return Optional.empty();
    }
    return read(chunks, declared)
        .flatMap(pages ->
            declared instanceof Representation.Fixed fixed
                ? ofLongs(pages, fixed)
                : ofTexts(pages));
  }

  /** Reads the dictionary pages of one column, each as a column that is as long as its capacity. */
  private static final class Reader implements AutoCloseable {
    private final Decompression decompression = new Decompression();
    private final PageReader.Buffer buffer = new PageReader.Buffer();
    private final CurrentFile files = new CurrentFile();
    private long bytes;

    /** Empty if there is none, or if it is too large. */
    Optional<Column> read(Chunk chunk, Representation declared) {
      if (chunk.isAllNull()) {
        return Optional.of(Column.create(declared, 0));
      }
      PageReader pages = chunk.pages(files.open(chunk.file()), decompression, buffer);
      bytes += pages.bytes();
      if (!pages.isDictionary()
          || pages.dictionarySize() > Dictionary.MAX_SIZE
          || bytes > MOST_BYTES) {
        return Optional.empty();
      }
      Column page = Column.create(declared, pages.dictionarySize());
      Decoder decoder = Decoder.of(chunk.type(), declared);
      decoder.decode(pages.readDictionary(), page.capacity(), page, 0);
      decoder.requireValid(page, page.capacity());
      return Optional.of(page);
    }

    @Override
    public void close() {
      files.close();
    }
  }

  private static Optional<List<Column>> read(List<Chunk> chunks, Representation declared) {
    List<Column> pages = new ArrayList<>();
    try (Reader reader = new Reader()) {
      for (Chunk chunk : chunks) {
        Optional<Column> page = reader.read(chunk, declared);
        if (page.isEmpty()) {
          return Optional.empty();
        }
        pages.add(page.get());
      }
    } catch (RuntimeException _) {
      // The scan reports the fault, if it needs that row group.
      return Optional.empty();
    }
    return Optional.of(pages);
  }

  private static Optional<Dictionaries> ofLongs(List<Column> pages, Representation.Fixed declared) {
    List<Span> spans =
        pages.stream().map(page -> Span.EMPTY.including(page.lane(0), page.capacity())).toList();
    Span all = spans.stream().reduce(Span.EMPTY, Span::union);
    if (all.isEmpty()) {
      return Optional.empty();
    }
    Representation exact =
        new Representation.Fixed(
            declared.scale(), all.min(), all.max(), declared.step(), declared.nullable());
    return Optional.of(new Dictionaries(exact, spans, largest(pages)));
  }

  private static Optional<Dictionaries> ofTexts(List<Column> pages) {
    TreeSet<byte[]> sorted = new TreeSet<>(Arrays::compareUnsigned);
    List<TreeSet<byte[]>> ofPages = new ArrayList<>();
    for (Column page : pages) {
      TreeSet<byte[]> entries = entries((TextColumn) page);
      sorted.addAll(entries);
      if (sorted.size() > Dictionary.MAX_SIZE) {
        return Optional.empty();
      }
      ofPages.add(entries);
    }
    if (sorted.isEmpty()) {
      return Optional.empty();
    }
    Dictionary dictionary = new Dictionary(List.copyOf(sorted));
    List<Span> spans = new ArrayList<>();
    for (TreeSet<byte[]> entries : ofPages) {
      spans.add(
          entries.isEmpty()
              ? Span.EMPTY
              : new Span(code(dictionary, entries.first()), code(dictionary, entries.last())));
    }
    return Optional.of(
        new Dictionaries(new Representation.Coded(dictionary, true), spans, dictionary.size()));
  }

  private static TreeSet<byte[]> entries(TextColumn page) {
    TreeSet<byte[]> entries = new TreeSet<>(Arrays::compareUnsigned);
    for (long slice : page.slices()) {
      if (TextColumn.length(slice) > 0) {
        entries.add(
            Arrays.copyOfRange(page.bytes(), TextColumn.start(slice), TextColumn.end(slice)));
      }
    }
    return entries;
  }

  private static int code(Dictionary dictionary, byte[] text) {
    return dictionary.find(text, 0, text.length);
  }

  private static int largest(List<Column> pages) {
    return pages.stream().mapToInt(Column::capacity).max().orElse(0);
  }
}
