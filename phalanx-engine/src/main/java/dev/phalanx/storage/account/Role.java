package dev.phalanx.storage.account;

/**
 * What a user may do, apart from what {@link Grants} allow on the objects of others. The names are
 * part of the file format.
 */
public enum Role {
  /** Log on. */
  CONNECT,
  /** DDL: in the user's own schema, and elsewhere as far as privileges allow. */
  RESOURCE,
  /** Everything, including ALTER SYSTEM and the management of users and profiles. */
  DBA,
  /** Reads every table, and takes away every right to change something, even from a DBA. */
  READ_ONLY
}
