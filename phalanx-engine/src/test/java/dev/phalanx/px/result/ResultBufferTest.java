package dev.phalanx.px.result;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.phalanx.data.Batch;
import dev.phalanx.data.Representation;
import dev.phalanx.memory.Grant;
import dev.phalanx.memory.MemoryPool;
import dev.phalanx.memory.TempSpace;
import dev.phalanx.memory.WorkArea;
import dev.phalanx.runtime.Cancellation;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
final class ResultBufferTest {
  private static final List<Representation> LAYOUT =
      List.of(new Representation.Fixed(0, 0, 9, 1, /* nullable= */ false));

  /** Always wants what the statement holds. */
  private static final class Rival implements Contention {
    private final CompletableFuture<Boolean> steppedAside = new CompletableFuture<>();

    @Override
    public boolean exists() {
      return true;
    }

    @Override
    public void stepAside() {
      steppedAside.complete(true);
    }

    @Override
    public void resume() {}
  }

  @Test
  void pastEitherBoundOfSpoolingItStepsAsideAndLosesNoRow(@TempDir Path directory) {
    assertStepsAside(new ResultBuffer.Bounds(1, Long.MAX_VALUE, Duration.ZERO), directory);
    assertStepsAside(new ResultBuffer.Bounds(1, 0, Duration.ofDays(1)), directory);
  }

  private static void assertStepsAside(ResultBuffer.Bounds bounds, Path directory) {
    try (MemoryPool memory = new MemoryPool(1 << 24)) {
      Cancellation cancellation = new Cancellation();
      WorkArea temp =
          new WorkArea(
              Grant.ofTempOnly(memory, new TempSpace(directory)), cancellation, () -> "rows");
      Rival rival = new Rival();
      ResultBuffer buffer = new ResultBuffer(LAYOUT, bounds, cancellation, temp, rival);
      Thread.ofPlatform().daemon().start(() -> addDigits(buffer));
      assertTrue(rival.steppedAside.join());
      StringBuilder digits = new StringBuilder();
      for (Batch batch = buffer.next(); batch != null; batch = buffer.next()) {
        for (int row = 0; row < batch.count(); row++) {
          digits.append(batch.column(0).lane(0)[row]);
        }
      }
      buffer.close();
      assertEquals("0123456789", digits.toString());
    }
  }

  private static void addDigits(ResultBuffer buffer) {
    Batch batch = Batch.create(LAYOUT, 1);
    batch.setCount(1);
    for (int digit = 0; digit <= 9; digit++) {
      batch.column(0).lane(0)[0] = digit;
      buffer.add(batch);
    }
    buffer.finish();
  }
}
