package dev.phalanx.memory;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** A database's TEMP: directories that take turns at holding files, and a limit on them all. */
public final class TempSpace {
  private final Gauge used = new Gauge();
  private final AtomicInteger turn = new AtomicInteger();
  private final AtomicInteger openFiles = new AtomicInteger();
  private volatile List<Path> directories;
  private volatile long limit = Long.MAX_VALUE;

  public TempSpace(Path directory) {
    directories = List.of(directory);
  }

  public void configure(List<Path> newDirectories, long newLimit) {
    directories = List.copyOf(newDirectories);
    limit = newLimit;
  }

  public Gauge used() {
    return used;
  }

  public int openFiles() {
    return openFiles.get();
  }

  Path nextDirectory() {
    List<Path> all = directories;
    return all.get(Math.floorMod(turn.getAndIncrement(), all.size()));
  }

  boolean tryTake(long bytes) {
    return used.tryAdd(bytes, limit);
  }

  long limit() {
    return limit;
  }

  void countFiles(int change) {
    openFiles.addAndGet(change);
  }
}
