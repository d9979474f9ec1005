package dev.phalanx.files;

import dev.phalanx.data.DatabaseException;
import dev.phalanx.data.ErrorCode;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/**
 * A file as it was when the statement began, and the way to point into it. Lines are counted only
 * for errors, because a server that starts in the middle does not know its line.
 *
 * @param granuleBytes the size of the pieces that servers take
 */
record CsvFile(Path path, long size, CsvOptions options, int granuleBytes) {
  static final ErrorCode MALFORMED = new ErrorCode(30653);
  private static final ErrorCode UNREADABLE = new ErrorCode(29283);

  static CsvFile of(Path path, CsvOptions options, int granuleBytes) {
    BasicFileAttributes attributes;
    try {
      attributes = Files.readAttributes(path, BasicFileAttributes.class);
    } catch (IOException failure) {
      throw unreadable(path, failure);
    }
    if (!attributes.isRegularFile()) {
      String kind = attributes.isDirectory() ? "a directory" : "a pipe or a device";
      throw UNREADABLE.error("'" + path + "' is " + kind + "; name a file");
    }
    return new CsvFile(path, attributes.size(), options, granuleBytes);
  }

  static DatabaseException unreadable(Path path, IOException failure) {
    String reason =
        switch (failure) {
          case NoSuchFileException _ -> "there is no such file";
          case AccessDeniedException _ -> "permission denied";
          default -> failure.getMessage();
        };
    return UNREADABLE.error("cannot read '" + path.toAbsolutePath() + "': " + reason, failure);
  }

  /** An error about the record that holds this offset. */
  DatabaseException malformed(long offset, String problem) {
    return MALFORMED.error(place(offset) + ": " + problem);
  }

  /** The file and line of an offset, for a message. */
  String place(long offset) {
    return "file '" + path + "', line " + (1 + countLines(0, offset, Long.MAX_VALUE).count());
  }

  /** The offset after that many lines, or the end of the file. */
  long skipLines(long from, int lines) {
    return countLines(from, size, lines).end();
  }

  private record Lines(long count, long end) {}

  /** Counts CR, LF and CRLF as one line break each, up to a limit. */
  private Lines countLines(long from, long to, long limit) {
    long count = 0;
    byte previous = 0;
    try (FileWindow window = new FileWindow(this)) {
      window.moveTo(from, to);
      while (window.advance()) {
        byte[] bytes = window.bytes();
        for (int at = 0; at < window.limit(); at++) {
          if (count == limit) {
            return new Lines(count, window.offset(at));
          }
          if (bytes[at] == '\r' || (bytes[at] == '\n' && previous != '\r')) {
            count++;
          }
          previous = bytes[at];
        }
      }
    }
    return new Lines(count, to);
  }
}
