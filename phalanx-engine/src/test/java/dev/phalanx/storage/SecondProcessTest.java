package dev.phalanx.storage;

import static dev.phalanx.storage.Checks.assertFails;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecondProcessTest {
  private static final int ROWS_PER_COMMIT = 700;
  private static final int AWAITED_COMMITS = 20;

  @Test
  void itsLockHoldsUntilItIsKilledAndItsCommitsRemain(@TempDir Path directory) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process child =
        new ProcessBuilder(
                java,
                "-cp",
                System.getProperty("java.class.path"),
                Loader.class.getName(),
                directory.toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try (BufferedReader acknowledgements = child.inputReader(StandardCharsets.UTF_8)) {
      assertEquals(
          AWAITED_COMMITS,
          acknowledgements.lines().filter("committed"::equals).limit(AWAITED_COMMITS).count());
      assertFails(() -> Store.open(directory), "ORA-01102");
    } finally {
      child.destroyForcibly().waitFor();
    }
    try (Store store = Store.open(directory)) {
      List<Long> numbers = Rows.numbers(store.begin(), "T");
      assertEquals(Rows.range(0, numbers.size()), numbers);
      assertEquals(0, numbers.size() % ROWS_PER_COMMIT);
      assertTrue(numbers.size() >= AWAITED_COMMITS * ROWS_PER_COMMIT);
    }
  }

  /** Commits for as long as its parent listens. */
  static final class Loader {
    private Loader() {}

    public static void main(String[] arguments) {
      Store store = Store.open(Path.of(arguments[0]));
      Rows.create(store, "T");
      Transaction transaction = store.begin();
      for (long next = 0; !System.out.checkError(); next += ROWS_PER_COMMIT) {
        Rows.insert(transaction, "T", next, next + ROWS_PER_COMMIT);
        transaction.commit();
        System.out.println("committed");
      }
    }
  }
}
