package dev.phalanx.storage;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.phalanx.data.DatabaseException;
import java.util.Arrays;
import org.junit.jupiter.api.function.Executable;

final class Checks {
  private Checks() {}

  static void assertFails(Executable action, String... messageParts) {
    String message = assertThrows(DatabaseException.class, action).getMessage();
    assertTrue(Arrays.stream(messageParts).allMatch(message::contains), message);
  }

  static void assertBetween(long min, long max, long actual) {
    assertTrue(min <= actual && actual <= max, actual + " is not between " + min + " and " + max);
  }
}
