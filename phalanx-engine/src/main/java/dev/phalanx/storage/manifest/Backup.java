package dev.phalanx.storage.manifest;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.runtime.file.FileAccess;
import dev.phalanx.runtime.parameter.ParameterFile;
import dev.phalanx.storage.catalog.TableContent;
import dev.phalanx.storage.segment.SegmentVersion;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Copies one state of a database to a directory, which is then a database itself. A marker file is
 * the first to be written and the last to be deleted, and no directory opens while it has one.
 */
public final class Backup {
  static final String MARKER_NAME = "phalanx.incomplete";

  private static final ErrorCode TARGET_IN_USE = new ErrorCode(27038);

  private Backup() {}

  /**
   * Whether a path is the directory of a database or a backup, even of one that is being written,
   * or lies directly in it, or would make its directory look like one.
   */
  public static boolean covers(Path path) {
    return Stream.of(MARKER_NAME, RecordLog.NAME)
        .anyMatch(name ->
            path.endsWith(name)
                || Files.exists(path.resolve(name))
                || Files.exists(path.resolveSibling(name)));
  }

  /** The caller keeps the segments readable. Each is verified, so that no damage is copied. */
  public static void write(Contents contents, ParameterFile parameters, FileAccess target) {
    requireEmpty(target);
    target.append(MARKER_NAME, 0).close();
    try (FileAccess.Handle _ = target.tryLock(MARKER_NAME).orElseThrow(() -> inUse(target))) {
      requireEmpty(target);
      target.syncDirectory();
      copy(contents, parameters, target);
      target.delete(MARKER_NAME);
      target.syncDirectory();
    }
  }

  private static void copy(Contents contents, ParameterFile parameters, FileAccess target) {
    try {
      parameters.copyTo(target);
      for (TableContent table : contents.tables()) {
        for (SegmentVersion version : table.segments()) {
          table.definition().verify(version);
          version.files().forEach(file -> file.copyTo(target));
        }
      }
      new RecordLog(target).restart(contents.version(), EditWriter.checkpoint(contents));
    } catch (DatabaseException failure) {
      try {
        target.list().stream()
            .filter(name -> !name.equals(MARKER_NAME))
            .filter(Manifest::isOwnFile)
            .forEach(target::delete);
      } catch (DatabaseException again) {
        failure.addSuppressed(again);
      }
      throw failure;
    }
  }

  /** The marker alone is what a failed attempt leaves. */
  private static void requireEmpty(FileAccess target) {
    if (!target.list().stream().allMatch(MARKER_NAME::equals)) {
      throw inUse(target);
    }
  }

  private static DatabaseException inUse(FileAccess target) {
    return TARGET_IN_USE.error(
        target.location() + " is not empty; name an empty directory or a new one");
  }
}
