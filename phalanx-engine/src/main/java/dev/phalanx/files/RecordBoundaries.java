package dev.phalanx.files;

import dev.phalanx.runtime.Cancellation;

/**
 * Where granules begin. A line break ends a record only outside quotes, and nothing nearby can
 * prove that it is outside. So the file is followed from its start, in a pass that stops only at
 * quotes and is many times faster than parsing. The pass advances as servers ask for granules, so
 * it overlaps their work and leaves the bytes in the page cache for them.
 *
 * <p>Safe for several threads. The monitor is held only while reading, and waits for nobody.
 */
final class RecordBoundaries {
  private final CsvFile file;
  private final long[] starts;
  private int known = 1;

  RecordBoundaries(CsvFile file, long firstRecord) {
    this.file = file;
    starts = new long[(int) Math.max(1, (file.size() - firstRecord) / file.granuleBytes())];
    starts[0] = firstRecord;
  }

  int granules() {
    return starts.length;
  }

  /** The granule's first byte, which is also the end of the one before. It may be empty. */
  synchronized long start(int granule, FileWindow window, Cancellation cancellation) {
    if (granule == starts.length) {
      return file.size();
    }
    for (; known <= granule; known++) {
      long previous = starts[known - 1];
      long target = starts[0] + (long) known * file.granuleBytes();
      starts[known] =
          previous >= target ? previous : recordAfter(previous, target, window, cancellation);
    }
    return starts[granule];
  }

  /** Follows the quotes from the start of a record to the first such start beyond the target. */
  private long recordAfter(long from, long target, FileWindow window, Cancellation cancellation) {
    byte quote = file.options().quote();
    long quotes = ByteSearch.pattern(quote);
    boolean quoted = false;
    long afterClosingQuote = -1;
    byte beforeWindow = '\n';
    window.moveTo(from, file.size());
    while (window.advance()) {
      cancellation.check();
      byte[] bytes = window.bytes();
      int limit = window.limit();
      int targetIndex = Math.clamp(target - window.offset(0), 0, limit);
      for (int at = 0; at < limit; at++) {
        at = ByteSearch.find(bytes, at, quoted ? limit : Math.max(at, targetIndex), quotes);
        if (!quoted && at >= targetIndex) {
          at = ByteSearch.findOrLineBreak(bytes, at, quotes);
        }
        if (at == limit) {
          break;
        }
        if (bytes[at] != quote) {
          return window.offset(at + 1);
        }
        if (quoted) {
          quoted = false;
          afterClosingQuote = window.offset(at + 1);
        } else {
          // A doubled quote closes and opens again. One in the middle of a bare field is text.
          quoted =
              window.offset(at) == afterClosingQuote
                  || endsField(at == 0 ? beforeWindow : bytes[at - 1]);
        }
      }
      beforeWindow = bytes[limit - 1];
    }
    return file.size();
  }

  private boolean endsField(byte value) {
    return value == file.options().delimiter() || ByteSearch.isLineBreak(value);
  }
}
