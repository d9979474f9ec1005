package dev.phalanx.server.flight.session;

import com.google.protobuf.ByteString;
import dev.phalanx.data.error.DatabaseException;
import dev.phalanx.data.error.ErrorCode;
import dev.phalanx.server.Secrets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Things that one session's client names by random handles. Their number and size are limited.
 * Calls take turns on its monitor, which is held only to read or change the map.
 */
public final class Handles<T extends Handles.Held> {
  public static final int MAX_COUNT = 1000;
  public static final long MAX_BYTES = 128 << 20;

  private static final ErrorCode TOO_MANY = new ErrorCode(1000);
  private static final ErrorCode UNKNOWN = new ErrorCode(1001);

  public interface Held {
    /** About how much memory it takes. */
    long bytes();

    /** Whether its client has probably forgotten it, so that it may make room for another. */
    boolean isDisposable();
  }

  private final String kind;
  private final Map<ByteString, T> oldestFirst = new LinkedHashMap<>();
  private long bytes;

  Handles(String kind) {
    this.kind = kind;
  }

  public synchronized ByteString add(T value) {
    makeRoom(1, value.bytes());
    ByteString handle = ByteString.copyFromUtf8(Secrets.token());
    oldestFirst.put(handle, value);
    bytes += value.bytes();
    return handle;
  }

  public synchronized T get(ByteString handle) {
    return find(handle).orElseThrow(this::unknown);
  }

  public synchronized Optional<T> find(ByteString handle) {
    return Optional.ofNullable(oldestFirst.get(handle));
  }

  public synchronized T update(ByteString handle, UnaryOperator<T> change) {
    T old = get(handle);
    T changed = change.apply(old);
    makeRoom(0, changed.bytes() - old.bytes());
    remove(handle);
    oldestFirst.put(handle, changed);
    bytes += changed.bytes();
    return changed;
  }

  public synchronized void remove(ByteString handle) {
    T removed = oldestFirst.remove(handle);
    bytes -= removed == null ? 0 : removed.bytes();
  }

  public DatabaseException unknown() {
    return UNKNOWN.signal(
        "invalid cursor: this session has no such " + kind + ", or has used it up");
  }

  private void makeRoom(int count, long size) {
    while (oldestFirst.size() + count > MAX_COUNT || bytes + size > MAX_BYTES) {
      remove(
          oldestFirst.entrySet().stream()
              .filter(entry -> entry.getValue().isDisposable())
              .findFirst()
              .orElseThrow(() ->
                  TOO_MANY.signal(
                      "maximum open cursors exceeded: a session may have %d %ss, of %d MB together; close some"
                          .formatted(MAX_COUNT, kind, MAX_BYTES >> 20)))
              .getKey());
    }
  }
}
