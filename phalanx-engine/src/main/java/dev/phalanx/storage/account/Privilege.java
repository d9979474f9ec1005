package dev.phalanx.storage.account;

import java.util.Optional;
import java.util.stream.Stream;

/** What can be granted, apart from a role. The names are part of the file format. */
public enum Privilege {
  SELECT,
  /** Of a table it is SELECT without the right to lock. */
  READ,
  WRITE,
  INSERT,
  UPDATE,
  DELETE,
  ALTER,
  INDEX,
  REFERENCES,
  SELECT_ANY_TABLE,
  READ_ANY_TABLE,
  INSERT_ANY_TABLE,
  UPDATE_ANY_TABLE,
  DELETE_ANY_TABLE,
  LOCK_ANY_TABLE,
  COMMENT_ANY_TABLE,
  ANALYZE_ANY,
  SELECT_ANY_SEQUENCE,
  CREATE_ANY_TABLE,
  ALTER_ANY_TABLE,
  DROP_ANY_TABLE,
  CREATE_ANY_VIEW,
  ALTER_ANY_VIEW,
  DROP_ANY_VIEW,
  CREATE_ANY_INDEX,
  ALTER_ANY_INDEX,
  DROP_ANY_INDEX,
  CREATE_ANY_SEQUENCE,
  ALTER_ANY_SEQUENCE,
  DROP_ANY_SEQUENCE,
  CREATE_ANY_SYNONYM,
  ALTER_ANY_SYNONYM,
  DROP_ANY_SYNONYM,
  CREATE_PUBLIC_SYNONYM,
  DROP_PUBLIC_SYNONYM;

  public static Optional<Privilege> spelled(String words) {
    return Stream.of(values()).filter(each -> each.words().equals(words)).findFirst();
  }

  /** As SQL has it. */
  public String words() {
    return name().replace('_', ' ');
  }

  /** Whether it is granted on the database or on a schema, and not on one object. */
  public boolean isSystem() {
    return compareTo(SELECT_ANY_TABLE) >= 0;
  }
}
