package dev.phalanx.storage;

import static dev.phalanx.storage.Checks.assertBetween;
import static dev.phalanx.storage.Rows.named;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.phalanx.data.Representation;
import dev.phalanx.data.Span;
import dev.phalanx.runtime.file.FileAccess;
import dev.phalanx.runtime.file.MemoryFiles;
import dev.phalanx.storage.change.TableChange;
import dev.phalanx.storage.segment.SegmentUsage;
import dev.phalanx.storage.source.ColumnBound;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CompactionTest {
  private static final int FILE_ROWS = 6000;

  private final FileAccess files = new MemoryFiles();
  private final Store store = Store.open(files);
  private final Transaction first = store.begin();
  private final Transaction second = store.begin();

  @BeforeEach
  void createTable() {
    Rows.create(store, "T");
  }

  @AfterEach
  void reopensTheSameAndLeavesNothing() {
    List<Long> numbers = Rows.numbers(first, "T");
    store.close();
    assertEquals(0, files.openHandles());
    try (Store reopened = Store.open(files)) {
      assertEquals(numbers, Rows.numbers(reopened.begin(), "T"));
      assertEquals(0, reopened.transientFiles());
    }
  }

  @Test
  void rowsKeepTheirBirthIdsThroughAMerge() {
    load(9);
    List<Long> before = Rows.integers(store.current(named("T")), Table.ROW_ID);
    Rows.insert(first, "T", 9 * FILE_ROWS, 10 * FILE_ROWS);
    first.commit();
    assertEquals(0, store.transientFiles());
    Table merged = store.current(named("T"));
    assertEquals(1, merged.usage().size());
    assertEquals(before, Rows.integers(merged, Table.BIRTH_ID).subList(0, before.size()));
  }

  /** A backup is a checkpoint, which has no record of the segments that are gone. */
  @Test
  void theIdsOfDeletedRowsAreNotGivenOutAgain() {
    load(1);
    long deleted = Rows.integers(store.current(named("T")), Table.ROW_ID).getLast();
    Rows.delete(first, "T", _ -> true);
    first.commit();
    FileAccess copy = new MemoryFiles();
    store.backup(copy);
    try (Store restored = Store.open(copy)) {
      Transaction transaction = restored.begin();
      Rows.insert(transaction, "T", 0, 1);
      transaction.commit();
      assertTrue(Rows.integers(restored.current(named("T")), Table.ROW_ID).getFirst() > deleted);
    }
  }

  @Test
  void smallFilesAreMergedInPlaceWhileReadersKeepTheOldOnes() {
    load(9);
    try (Snapshot old = store.snapshot()) {
      Rows.insert(first, "T", 9 * FILE_ROWS, 10 * FILE_ROWS);
      Rows.insert(first, "T", 10 * FILE_ROWS, 10 * FILE_ROWS + 1);
      first.commit();
      assertEquals(9, store.transientFiles());
      assertEquals(
          Rows.range(0, 9 * FILE_ROWS), Rows.integers(old.table(named("T")).orElseThrow(), 0));
    }
    assertEquals(
        List.of(10 * FILE_ROWS, 1),
        store.current(named("T")).usage().stream().map(SegmentUsage::rows).toList());
    assertEquals(Rows.range(0, 10 * FILE_ROWS + 1), Rows.numbers(first, "T"));
    assertEquals(2, files.list().size());
  }

  @Test
  void aHeavilyDeletedSegmentIsRewritten() {
    load(2);
    Rows.delete(first, "T", n -> n < FILE_ROWS ? n % 2 == 0 : n % 100 == 0);
    first.commit();
    assertEquals(0, store.transientFiles());
    assertEquals(
        List.of(0, FILE_ROWS / 100),
        store.current(named("T")).usage().stream().map(SegmentUsage::deletedRows).toList());
  }

  @Test
  void deletesMadeDuringAMergeAreCarriedOver() {
    load(9);
    Rows.delete(first, "T", n -> n % 7 == 0);
    first.commit();
    Rows.delete(second, "T", n -> n % 11 == 0);
    Rows.insert(first, "T", 9 * FILE_ROWS, 10 * FILE_ROWS);
    first.commit();
    assertEquals(1, store.transientFiles());
    second.commit();
    assertEquals(0, store.transientFiles());
    assertEquals(1, store.current(named("T")).segments().size());
    assertEquals(
        Rows.range(0, 10 * FILE_ROWS).stream()
            .filter(n -> n >= 9 * FILE_ROWS || (n % 7 != 0 && n % 11 != 0))
            .toList(),
        Rows.numbers(first, "T"));
  }

  @Test
  void aMergeWaitsForARollbackToo() {
    Rows.delete(second, "T", _ -> true);
    load(10);
    assertEquals(1, store.transientFiles());
    second.rollback();
    assertEquals(0, store.transientFiles());
    assertEquals(1, store.current(named("T")).segments().size());
  }

  @Test
  void concurrentUpdatesLoadsMergesAndBackupsLoseNothing() throws Exception {
    int rounds = 15;
    long counter = 1_000_000;
    Rows.insert(first, "T", counter, counter + 1);
    first.commit();
    List<FutureTask<Void>> updaters = new ArrayList<>();
    for (int thread = 0; thread < 3; thread++) {
      updaters.add(
          new FutureTask<>(
              () -> {
                Transaction transaction = store.begin();
                for (int round = 0; round < rounds; round++) {
                  assertEquals(1, Rows.update(transaction, "T", n -> n >= counter, n -> n + 1));
                  transaction.commit();
                }
              },
              null));
      Thread.ofPlatform().start(updaters.getLast());
    }
    for (int round = 0; round < rounds; round++) {
      Rows.insert(first, "T", 0, FILE_ROWS);
      Rows.delete(first, "T", n -> n % 3 == 1 && n < counter);
      first.commit();
      FileAccess copy = new MemoryFiles();
      store.backup(copy);
      try (Store backup = Store.open(copy)) {
        assertEquals(
            1 + (round + 1L) * FILE_ROWS * 2 / 3, backup.current(named("T")).maximumRows());
      }
    }
    for (FutureTask<Void> updater : updaters) {
      updater.get();
    }
    assertEquals(
        List.of(counter + 3L * rounds),
        Rows.numbers(first, "T").stream().filter(n -> n >= counter).toList());
  }

  @Test
  void aHundredThousandCommitsLeaveFewSegmentsWithCodesAndZones() {
    List<Representation> input =
        List.of(new Representation.Wide(false), new Representation.Bytes(false));
    for (int n = 0; n < 100_000; n++) {
      try (TableChange change = Rows.changes(first).insert(named("T"))) {
        Rows.write(
            change,
            input,
            List.of(List.of(BigDecimal.valueOf(n), "kind " + n % 5)),
            new Rows.Account());
        change.apply();
      }
      first.commit();
    }
    assertEquals(0, store.transientFiles());
    Table table = store.current(named("T"));
    assertBetween(1, 20, table.segments().size());
    assertTrue(table.statistics(1).representation() instanceof Representation.Coded);
    assertBetween(
        1,
        32_768,
        Rows.read(table, 0, table.granules(1, List.of(new ColumnBound(0, new Span(5, 5))))).size());
  }

  private void load(int count) {
    for (long file = 0; file < count; file++) {
      Rows.insert(first, "T", file * FILE_ROWS, (file + 1) * FILE_ROWS);
      first.commit();
    }
  }
}
