package dev.phalanx.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
  /** Otherwise the launcher would be left without its cache. */
  @Test
  void everyStatementSucceeds(@TempDir Path directory) throws IOException {
    StringWriter errors = new StringWriter();
    assertTrue(Training.run(directory, new PrintWriter(errors)), errors::toString);
  }
}
