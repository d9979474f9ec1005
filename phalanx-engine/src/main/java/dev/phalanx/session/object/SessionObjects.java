package dev.phalanx.session.object;

import dev.phalanx.data.ErrorCode;
import dev.phalanx.storage.Store;
import dev.phalanx.storage.object.Schemas;
import dev.phalanx.storage.object.SearchPath;
import dev.phalanx.storage.object.SequenceDefinition;
import dev.phalanx.storage.object.SessionSequence;
import java.util.HashMap;
import java.util.Map;

/** What one session has of schemas and sequences. Its statements use it one at a time. */
public final class SessionObjects {
  private static final ErrorCode NO_SUCH_SCHEMA = new ErrorCode(1435);

  private final Store store;
  private final String ownSchema;
  private final Map<String, SessionSequence> sequences = new HashMap<>();
  private SearchPath path;
  private boolean terminatesDdl;

  /** A user starts in its own schema, and sees the default one as if it were public. */
  public SessionObjects(Store store, String user) {
    this.store = store;
    ownSchema = Schemas.isUser(store.objects(), user) ? user : Store.SCHEMA;
    path = pathOf(ownSchema);
  }

  /** That which the USER_ views show, whatever the current schema is. */
  public String ownSchema() {
    return ownSchema;
  }

  public SearchPath path() {
    return path;
  }

  /** The path for the names in a definition that this session makes in that schema. */
  public SearchPath pathOf(String schema) {
    return new SearchPath(schema, schema.equals(ownSchema) && !schema.equals(Store.SCHEMA));
  }

  public void setCurrentSchema(String schema) {
    if (!Schemas.exists(store.objects(), schema)) {
      throw NO_SUCH_SCHEMA.error(
          "user or schema " + schema + " does not exist; create it with CREATE SCHEMA");
    }
    path = pathOf(schema);
  }

  public SessionSequence sequence(SequenceDefinition definition) {
    return sequences.computeIfAbsent(
        definition.id(),
        _ -> new SessionSequence(store.sequences().of(definition), definition.name().name()));
  }

  /** Whether GET_DDL ends each statement with a semicolon. */
  public boolean terminatesDdl() {
    return terminatesDdl;
  }

  public void setTerminatesDdl(boolean terminates) {
    terminatesDdl = terminates;
  }
}
