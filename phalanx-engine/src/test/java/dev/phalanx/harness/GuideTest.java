package dev.phalanx.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The SQL blocks of a guide are one test script. */
final class GuideTest {
  @TempDir private Path scratch;

  @Test
  void theExamplesOfTheDistributionGuideHold() throws Exception {
    SqlFile guide = SqlFile.parse("distribution.md", sqlLines(Path.of("../docs/distribution.md")));
    assertFalse(guide.steps().isEmpty());
    for (Configuration configuration : Configuration.of(guide)) {
      assertEquals(
          List.of(),
          Playback.faults(guide, configuration, Files.createTempDirectory(scratch, "run")));
    }
  }

  /** Other lines become blank, so that failures name the page's own line numbers. */
  private static List<String> sqlLines(Path page) throws IOException {
    List<String> lines = new ArrayList<>();
    boolean inSql = false;
    for (String line : Files.readAllLines(page)) {
      boolean isFence = line.startsWith("```");
      lines.add(inSql && !isFence ? line : "");
      inSql = isFence ? line.equals("```sql") : inSql;
    }
    return lines;
  }
}
