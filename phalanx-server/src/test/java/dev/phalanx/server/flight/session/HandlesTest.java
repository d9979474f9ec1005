package dev.phalanx.server.flight.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.protobuf.ByteString;
import dev.phalanx.data.SqlType;
import dev.phalanx.data.error.DatabaseException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class HandlesTest {
  private static final Prepared IN_USE = Prepared.of("SELECT ? FROM dual", List.of(SqlType.NUMBER));

  private final Handles<Prepared> handles = new Handles<>("prepared statement");

  @Test
  void refusesMoreThanTheLimitUntilOneIsClosed() {
    ByteString first = handles.add(IN_USE);
    for (int count = 1; count < Handles.MAX_COUNT; count++) {
      handles.add(IN_USE);
    }
    assertEquals(
        1000, assertThrows(DatabaseException.class, () -> handles.add(IN_USE)).code().number());
    handles.remove(first);
    assertEquals(IN_USE, handles.get(handles.add(IN_USE)));
  }

  @Test
  void refusesMoreBytesThanTheLimit() {
    ByteString handle = handles.add(IN_USE);
    List<List<Object>> rows = Collections.nCopies(200, List.of("x".repeat(1 << 20)));
    assertThrows(
        DatabaseException.class, () -> handles.update(handle, prepared -> prepared.bind(rows)));
    assertEquals(IN_USE, handles.get(handle));
  }

  @Test
  void statementsThatADriverForgetsMakeRoom() {
    ByteString kept = handles.add(IN_USE);
    List<ByteString> forgotten = new ArrayList<>();
    for (int count = 0; count < 2 * Handles.MAX_COUNT; count++) {
      forgotten.add(handles.add(Prepared.of("COMMIT", List.of())));
      handles.update(forgotten.getLast(), Prepared::executed);
    }
    assertEquals(IN_USE, handles.get(kept));
    assertTrue(handles.find(forgotten.getFirst()).isEmpty());
  }
}
