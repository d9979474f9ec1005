package dev.phalanx.cli.tpch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary directory that is deleted when closed, or else when the JVM is stopped. */
public final class ScratchDirectory implements AutoCloseable {
  private final Path path = Files.createTempDirectory("phalanx-tpch");
  private final Thread cleaner = new Thread(this::delete);

  public ScratchDirectory() throws IOException {
    Runtime.getRuntime().addShutdownHook(cleaner);
  }

  public Path path() {
    return path;
  }

  @Override
  public void close() {
    Runtime.getRuntime().removeShutdownHook(cleaner);
    delete();
  }

  private void delete() {
    try (Stream<Path> files = Files.walk(path)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(file);
      }
    } catch (IOException | UncheckedIOException failure) {
      System.err.println("phalanx: could not delete " + path + ": " + failure.getMessage());
    }
  }
}
