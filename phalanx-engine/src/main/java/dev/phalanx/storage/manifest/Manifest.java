package dev.phalanx.storage.manifest;

import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.runtime.file.FileAccess;
import dev.phalanx.runtime.parameter.ParameterFile;
import dev.phalanx.storage.catalog.CatalogObjects;
import dev.phalanx.storage.catalog.SqlPatch;
import dev.phalanx.storage.catalog.TableContent;
import dev.phalanx.storage.encoding.FileFormat;
import dev.phalanx.storage.segment.SegmentFiles;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The durable list of a database's tables, objects and SQL patches, and the ownership of its
 * directory. Each commit appends one record of edits. For one thread at a time.
 */
public final class Manifest {
  static final String LOCK_NAME = "phalanx.lock";
  static final ErrorCode NOT_A_DATABASE = new ErrorCode(205);
  private static final ErrorCode LOCKED = new ErrorCode(1102);
  private static final ErrorCode IN_DOUBT = new ErrorCode(206);

  private final FileAccess files;
  private final SegmentFiles segments;
  private final FileAccess.Handle lock;
  private final RecordLog log;
  private Contents contents = Contents.EMPTY;

  /** The failure of a commit whose record could not be taken back. */
  private @Nullable DatabaseException doubt;

  private Manifest(FileAccess files, SegmentFiles segments, FileAccess.Handle lock) {
    this.files = files;
    this.segments = segments;
    this.lock = lock;
    log = new RecordLog(files);
  }

  /** Locks the directory, and recovers or creates the database. */
  public static Manifest open(FileAccess files, SegmentFiles segments) {
    if (!Set.of(LOCK_NAME, RecordLog.DRAFT_NAME, ParameterFile.NAME).containsAll(files.list())) {
      requireDatabase(files);
    }
    FileAccess.Handle lock = lock(files);
    Manifest manifest = new Manifest(files, segments, lock);
    try {
      manifest.recover();
      return manifest;
    } catch (RuntimeException | Error failure) {
      try (lock) {
        manifest.log.closeOutput();
      }
      throw failure;
    }
  }

  /** The committed tables. After {@link #open} the caller holds a reference to each segment. */
  public List<TableContent> tables() {
    return contents.tables();
  }

  public List<SqlPatch> patches() {
    return contents.patches();
  }

  public Contents contents() {
    return contents;
  }

  /** Makes these the committed ones, durably. A failure leaves the previous ones. */
  public void commit(List<TableContent> tables, CatalogObjects objects) {
    change(new Contents(tables, objects, contents.patches(), segments.lastId()));
  }

  /** Makes these the committed SQL patches, likewise. */
  public void commitPatches(List<SqlPatch> patches) {
    change(new Contents(contents.tables(), contents.objects(), patches, segments.lastId()));
  }

  static void requireDatabase(FileAccess files) {
    List<String> names = files.list();
    if (names.contains(Backup.MARKER_NAME)) {
      throw NOT_A_DATABASE.error(
          files.location()
              + " holds a backup or a restore that did not finish; empty it and start again");
    }
    if (!names.contains(RecordLog.NAME)) {
      throw NOT_A_DATABASE.error(
          files.location()
              + " has no file "
              + RecordLog.NAME
              + ", so it is not a Phalanx database; a new one needs an empty directory");
    }
  }

  static FileAccess.Handle lock(FileAccess files) {
    return files
        .tryLock(LOCK_NAME)
        .orElseThrow(() ->
            LOCKED.error(
                "the database in "
                    + files.location()
                    + " is already open in another process; close it there first"));
  }

  static boolean isOwnFile(String name) {
    return name.startsWith(RecordLog.NAME)
        || SegmentFiles.isSegmentFile(name)
        || ParameterFile.isOwnFile(name);
  }

  private void change(Contents next) {
    if (doubt != null) {
      throw inDoubt(doubt);
    }
    EditWriter difference = new EditWriter(contents, next);
    byte[] edits = difference.edits();
    if (edits.length == 0) {
      return;
    }
    // An older format is upgraded by its first change, through the rename that ends a checkpoint.
    if (log.needsRestart() || contents.version() < FileFormat.VERSION) {
      checkpoint();
    }
    if (difference.addsFiles()) {
      files.syncDirectory();
    }
    append(edits);
    contents = next;
  }

  /** Closes every file, deletes those that were not committed, and unlocks the directory. */
  public void close() {
    try (lock) {
      segments.close();
      segments.deleteAllExcept(TableContent.fileIds(tables()));
      if (doubt == null) {
        seal();
      }
    } finally {
      log.closeOutput();
    }
  }

  private void seal() {
    try {
      log.seal();
    } catch (DatabaseException _) {
      // Every commit is durable without it, so a full disk need not fail the close.
    }
  }

  private void recover() {
    if (!files.list().contains(RecordLog.NAME)) {
      checkpoint();
      return;
    }
    contents = EditReader.read(log, segments);
    log.settle();
    files.delete(RecordLog.DRAFT_NAME);
    segments.deleteAllExcept(TableContent.fileIds(tables()));
  }

  private void checkpoint() {
    Contents upgraded =
        new Contents(
            contents.tables(), contents.objects(), contents.patches(), contents.lastSegmentId());
    log.restart(FileFormat.VERSION, EditWriter.checkpoint(upgraded));
    contents = upgraded;
  }

  private void append(byte[] edits) {
    try {
      log.append(edits);
    } catch (DatabaseException failure) {
      try {
        log.undoAppend();
      } catch (DatabaseException again) {
        failure.addSuppressed(again);
        doubt = failure;
        segments.stopDeleting();
        throw inDoubt(failure);
      }
      throw failure;
    }
  }

  private DatabaseException inDoubt(DatabaseException cause) {
    return IN_DOUBT.error(
        "a commit failed and may or may not have been kept ("
            + cause.reason()
            + "); reopen the database before changing it",
        cause);
  }
}
