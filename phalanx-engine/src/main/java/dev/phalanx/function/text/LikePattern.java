package dev.phalanx.function.text;

import dev.phalanx.data.Text;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.data.kernel.ByteRuns;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A LIKE pattern, as the parts between its percent signs. The first is anchored at the start and
 * the last at the end. Each of the others takes its leftmost match, which leaves the most room for
 * those after it, so nothing is ever tried again.
 */
final class LikePattern {
  private static final ErrorCode BAD_ESCAPE_SEQUENCE = new ErrorCode(1424);
  private static final ErrorCode BAD_ESCAPE_CHARACTER = new ErrorCode(1425);

  /** Stands for an underscore; no UTF-8 text has this byte. */
  private static final byte ANY_CHARACTER = (byte) 0xFF;

  private final Part first;
  private final Part[] middle;

  /** Null if there is no percent sign, so that the first part is the whole. */
  private final @Nullable Part last;

  /** The escape character is empty if there is none. */
  LikePattern(String pattern, String escape) {
    List<Part> parts = split(pattern, escape);
    first = parts.removeFirst();
    last = parts.isEmpty() ? null : parts.removeLast();
    middle = parts.toArray(new Part[0]);
  }

  boolean matches(byte[] bytes, int start, int end) {
    int at = first.matchAt(bytes, start, end);
    if (at < 0 || last == null) {
      return at == end;
    }
    for (Part part : middle) {
      at = part.find(bytes, at, end);
      if (at < 0) {
        return false;
      }
    }
    return last.endsText(bytes, at, end);
  }

  private static List<Part> split(String pattern, String escape) {
    if (escape.codePointCount(0, escape.length()) > 1) {
      throw BAD_ESCAPE_CHARACTER.error("escape character must be a character string of length 1");
    }
    int escapeCharacter = escape.isEmpty() ? -1 : escape.codePointAt(0);
    List<Part> parts = new ArrayList<>();
    Text current = Text.of("");
    for (int at = 0; at < pattern.length(); at = pattern.offsetByCodePoints(at, 1)) {
      int character = pattern.codePointAt(at);
      if (character == escapeCharacter) {
        at += escape.length();
        if (!pattern.startsWith("%", at)
            && !pattern.startsWith("_", at)
            && !pattern.startsWith(escape, at)) {
          throw BAD_ESCAPE_SEQUENCE.error(
              "missing or illegal character following the escape character; only %, _ and "
                  + escape
                  + " may follow it");
        }
        Utf8.append(pattern.codePointAt(at), current);
      } else if (character == '_') {
        current.append(ANY_CHARACTER);
      } else if (character != '%') {
        Utf8.append(character, current);
      } else if (parts.isEmpty() || current.length() > 0) {
        parts.add(Part.of(current));
        current.clear();
      }
    }
    parts.add(Part.of(current));
    return parts;
  }

  /** A run of the pattern without a percent sign; {@code literal} if without an underscore too. */
  private record Part(byte[] pattern, int characters, boolean literal) {
    static Part of(Text text) {
      byte[] pattern = Arrays.copyOf(text.bytes(), text.length());
      boolean literal = true;
      for (byte value : pattern) {
        literal &= value != ANY_CHARACTER;
      }
      return new Part(pattern, Utf8.count(text), literal);
    }

    /** Where a match that starts at {@code from} ends, or -1. */
    int matchAt(byte[] bytes, int from, int end) {
      if (end - from < pattern.length) {
        return -1;
      }
      if (literal) {
        return ByteRuns.equal(bytes, from, pattern, 0, pattern.length) ? from + pattern.length : -1;
      }
      int at = from;
      for (byte wanted : pattern) {
        if (at == end || (wanted != ANY_CHARACTER && wanted != bytes[at])) {
          return -1;
        }
        at = wanted == ANY_CHARACTER ? Utf8.next(bytes, at, end) : at + 1;
      }
      return at;
    }

    /** Where the leftmost match ends, or -1. */
    int find(byte[] bytes, int from, int end) {
      if (literal) {
        int found = TextSearch.indexOf(bytes, from, end, pattern, 0, pattern.length);
        return found < 0 ? -1 : found + pattern.length;
      }
      for (int at = from; at < end; at = Utf8.next(bytes, at, end)) {
        int matchEnd = matchAt(bytes, at, end);
        if (matchEnd >= 0) {
          return matchEnd;
        }
      }
      return -1;
    }

    boolean endsText(byte[] bytes, int from, int end) {
      int start = literal ? end - pattern.length : Utf8.retreat(bytes, from, end, characters);
      return start >= from && matchAt(bytes, start, end) == end;
    }
  }
}
