package dev.phalanx.storage.account;

/** What a user may do besides reading and changing rows. The names are part of the file format. */
public enum Role {
  /** Log on. */
  CONNECT,
  /** Create, alter and drop tables and other objects. */
  RESOURCE,
  /** Everything, including ALTER SYSTEM and the management of users and profiles. */
  DBA
}
