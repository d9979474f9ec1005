package dev.phalanx.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Field;
import dev.phalanx.data.Representation;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.value.Values;
import dev.phalanx.files.path.AtomicFile;
import dev.phalanx.files.path.FileResolver;
import dev.phalanx.files.path.PathGuard;
import dev.phalanx.memory.WorkArea;
import dev.phalanx.px.Executor;
import dev.phalanx.storage.source.ColumnDefinition;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CsvPropertiesTest {
  private static final List<String> PIECES =
      List.of(
          "a", "bcdefghi", " ", "\"", "\"\"", ",", "|", "\t", "\n", "\r", "\r\n", "é", "𝄞", "1");
  private static final List<ColumnDefinition> COLUMNS =
      List.of(
          CsvFiles.column("FIRST", SqlType.VARCHAR2),
          CsvFiles.column("PRICE", new SqlType.ScaledNumber(12, 2)),
          CsvFiles.column("AMOUNT", SqlType.NUMBER),
          CsvFiles.column("TIME", SqlType.TIMESTAMP),
          CsvFiles.column("LAST", SqlType.VARCHAR2));

  @TempDir Path directory;

  @Test
  void readsWhatANaiveWriterWroteAtAnyGranuleSize() {
    for (int seed = 0; seed < 400; seed++) {
      Random random = new Random(seed);
      String delimiter = pick(random, List.of(",", "|", "\t"));
      String lineBreak = pick(random, List.of("\n", "\r\n", "\r", "\n\n"));
      List<List<Object>> expected = new ArrayList<>();
      List<String> lines = new ArrayList<>();
      for (int row = random.nextInt(30); row > 0; row--) {
        List<Object> values = randomRow(random);
        lines.add(
            values.stream()
                .map(value -> field(value, delimiter, random))
                .collect(Collectors.joining(delimiter)));
        if (values.get(1) instanceof BigDecimal price) {
          values.set(1, Values.canonical(price.setScale(2, RoundingMode.HALF_UP)));
        }
        expected.add(values);
      }
      String text =
          pick(random, List.of("", "\uFEFF"))
              + String.join(lineBreak, lines)
              + pick(random, List.of("", lineBreak));
      FileSource source = source(text, delimiter, 1 + random.nextInt(300), COLUMNS);
      assertEquals(expected, CsvFiles.read(source, 1 + random.nextInt(9)), "seed " + seed);
      assertTrue(expected.size() <= source.maximumRows(), "seed " + seed);
    }
  }

  @Test
  void granulesNeverChangeTheOutcomeOfArbitraryText() {
    List<ColumnDefinition> columns = List.of(COLUMNS.getFirst());
    for (int seed = 0; seed < 1500; seed++) {
      Random random = new Random(seed);
      String text = randomText(random, 25);
      assertEquals(
          outcome(text, 1 << 20, columns),
          outcome(text, 1 + random.nextInt(8), columns),
          "seed " + seed);
    }
  }

  @Test
  void readsBackWhatItWrote() {
    List<String> pieces =
        List.of("=", "-", "@", "'", " ", "\"", ",", ";", "\t", "\n", "a", "1", "n/a");
    Field text = new Field(SqlType.VARCHAR2, new Representation.Bytes(true));
    List<ColumnDefinition> columns = List.of(COLUMNS.getFirst(), COLUMNS.getLast());
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed);
      String delimiter = pick(random, List.of(",", "|", " "));
      Batch batch = Batch.create(List.of(text.representation(), text.representation()), 200);
      batch.setCount(200);
      List<List<Object>> expected = new ArrayList<>();
      for (int row = 0; row < batch.count(); row++) {
        expected.add(new ArrayList<>());
        for (int column = 0; column < batch.width(); column++) {
          String value =
              Stream.generate(() -> pick(random, pieces))
                  .limit(random.nextInt(5))
                  .collect(Collectors.joining());
          expected.getLast().add(value.isEmpty() ? null : value);
          Values.write(
              batch.column(column), row, text.representation(), expected.getLast().getLast());
        }
      }
      Path path = directory.resolve(seed % 2 == 0 ? "out.csv" : "out.csv.gz");
      Queue<Batch> batches = new ArrayDeque<>(List.of(batch));
      try (AtomicFile file = new FileResolver(PathGuard.ANYWHERE).create(path.toString());
          Executor executor = new Executor(directory);
          WorkArea temp = executor.newArea("COPY")) {
        new FileWriting(
                file, new FileOptions(Map.of("DELIMITER", delimiter)), CsvFiles.CONTEXT, temp, 2)
            .write(List.of("FIRST", "LAST"), List.of(text, text), batches::poll);
      }
      FileSource source =
          CsvFiles.open(path, 1 + random.nextInt(300), columns, "DELIMITER", delimiter);
      assertEquals(expected, CsvFiles.read(source, 16), "seed " + seed);
    }
  }

  /** The rows, or nothing if the text is refused with a coded error. */
  private Optional<List<List<Object>>> outcome(
      String text, int granuleBytes, List<ColumnDefinition> columns) {
    try {
      return Optional.of(CsvFiles.read(source(text, ",", granuleBytes, columns), 4));
    } catch (DatabaseException _) {
      return Optional.empty();
    }
  }

  private FileSource source(
      String text, String delimiter, int granuleBytes, List<ColumnDefinition> columns) {
    Path path = CsvFiles.write(directory, text.getBytes(StandardCharsets.UTF_8));
    return CsvFiles.open(path, granuleBytes, columns, "DELIMITER", delimiter);
  }

  private static List<Object> randomRow(Random random) {
    LocalDateTime time = Values.fromMicros(random.nextLong(Values.MIN_MICROS, Values.MAX_MICROS));
    List<Object> row =
        Arrays.asList(
            randomText(random, 6),
            BigDecimal.valueOf(random.nextInt(), random.nextInt(5)),
            Values.canonical(
                BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(25))),
            random.nextBoolean() ? time : time.toLocalDate().atStartOfDay(),
            randomText(random, 6));
    row.replaceAll(value -> random.nextInt(6) == 0 ? null : value);
    return row;
  }

  private static String field(Object value, String delimiter, Random random) {
    String text = value == null ? "" : value.toString();
    boolean needsQuotes =
        text.startsWith("\"")
            || text.contains(delimiter)
            || text.contains("\n")
            || text.contains("\r");
    return needsQuotes || random.nextInt(4) == 0 ? '"' + text.replace("\"", "\"\"") + '"' : text;
  }

  private static String randomText(Random random, int maxPieces) {
    StringBuilder text = new StringBuilder();
    for (int piece = random.nextInt(maxPieces); piece >= 0; piece--) {
      text.append(pick(random, PIECES));
    }
    return text.toString();
  }

  private static String pick(Random random, List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
