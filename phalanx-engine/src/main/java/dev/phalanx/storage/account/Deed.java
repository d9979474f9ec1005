package dev.phalanx.storage.account;

import java.util.List;

/** What a statement does to an object, with the privileges of which any one allows that. */
public enum Deed {
  QUERY(Privilege.SELECT, Privilege.READ, Privilege.SELECT_ANY_TABLE, Privilege.READ_ANY_TABLE),
  INSERT(Privilege.INSERT, Privilege.INSERT_ANY_TABLE),
  UPDATE(Privilege.UPDATE, Privilege.UPDATE_ANY_TABLE),
  DELETE(Privilege.DELETE, Privilege.DELETE_ANY_TABLE),
  LOCK(
      Privilege.SELECT,
      Privilege.INSERT,
      Privilege.UPDATE,
      Privilege.DELETE,
      Privilege.ALTER,
      Privilege.INDEX,
      Privilege.REFERENCES,
      Privilege.LOCK_ANY_TABLE),
  /** Make it the parent of a foreign key. */
  REFER(Privilege.REFERENCES, Privilege.ALTER_ANY_TABLE),
  COMMENT(Privilege.COMMENT_ANY_TABLE),
  ANALYZE(Privilege.ANALYZE_ANY),
  /** NEXTVAL and CURRVAL. */
  DRAW(Privilege.SELECT, Privilege.SELECT_ANY_SEQUENCE),
  CREATE_TABLE(Privilege.CREATE_ANY_TABLE),
  ALTER_TABLE(Privilege.ALTER, Privilege.ALTER_ANY_TABLE),
  /** Also to truncate it, and to drop or truncate a partition. */
  DROP_TABLE(Privilege.DROP_ANY_TABLE),
  CREATE_VIEW(Privilege.CREATE_ANY_VIEW),
  ALTER_VIEW(Privilege.ALTER_ANY_VIEW, Privilege.ALTER_ANY_TABLE),
  DROP_VIEW(Privilege.DROP_ANY_VIEW),
  /** This and the next two are done to the index's table. */
  CREATE_INDEX(Privilege.INDEX, Privilege.CREATE_ANY_INDEX),
  ALTER_INDEX(Privilege.ALTER_ANY_INDEX),
  DROP_INDEX(Privilege.DROP_ANY_INDEX),
  CREATE_SEQUENCE(Privilege.CREATE_ANY_SEQUENCE),
  ALTER_SEQUENCE(Privilege.ALTER, Privilege.ALTER_ANY_SEQUENCE),
  DROP_SEQUENCE(Privilege.DROP_ANY_SEQUENCE),
  CREATE_SYNONYM(Privilege.CREATE_ANY_SYNONYM),
  ALTER_SYNONYM(Privilege.ALTER_ANY_SYNONYM),
  DROP_SYNONYM(Privilege.DROP_ANY_SYNONYM),
  CREATE_PUBLIC_SYNONYM(Privilege.CREATE_PUBLIC_SYNONYM),
  DROP_PUBLIC_SYNONYM(Privilege.DROP_PUBLIC_SYNONYM);

  @SuppressWarnings("ImmutableEnumChecker") // The list cannot be changed.
  private final List<Privilege> privileges;

  Deed(Privilege... privileges) {
    this.privileges = List.of(privileges);
  }

  /** The first is the one that a refusal suggests. */
  public List<Privilege> privileges() {
    return privileges;
  }
}
