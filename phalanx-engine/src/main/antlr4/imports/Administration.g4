// Users, roles, profiles, privileges and other sessions.
parser grammar Administration;

administration
  : CREATE USER ifAbsent? name userOption*                                   # createUser
  | ALTER USER ifPresent? name userOption+                                   # alterUser
  | DROP USER ifPresent? name CASCADE?                                       # dropUser
  | CREATE ROLE ifAbsent? name (NOT IDENTIFIED)?                             # createRole
  | DROP ROLE ifPresent? name                                                # dropRole
  | CREATE PROFILE nameOrDefault LIMIT profileLimit+                         # createProfile
  | ALTER PROFILE nameOrDefault LIMIT profileLimit+                          # alterProfile
  | DROP PROFILE nameOrDefault CASCADE?                                      # dropProfile
  | GRANT privileges TO name (COMMA name)*
      (WITH (ADMIN | GRANT | HIERARCHY) OPTION)*                             # grant
  | REVOKE privileges FROM name (COMMA name)* (CASCADE CONSTRAINTS | FORCE)? # revoke
  | ALTER SYSTEM (KILL | DISCONNECT) SESSION string IMMEDIATE?               # killSession
  | ALTER SYSTEM CANCEL SQL string                                           # cancelSql
  | ALTER SYSTEM FLUSH cache=(SHARED_POOL | BUFFER_CACHE)                    # flush
  ;

userOption
  : IDENTIFIED BY password (REPLACE password)?                               # passwordOption
  | PROFILE nameOrDefault                                                    # profileOption
  | ACCOUNT (LOCK | UNLOCK)                                                  # accountOption
  | ( (DEFAULT | LOCAL? TEMPORARY) TABLESPACE name
    | QUOTA (UNLIMITED | EXACT_NUMBER WORD?) ON name
    | DEFAULT ROLE (ALL | name (COMMA name)*)
    | DEFAULT COLLATION name
    | NO AUTHENTICATION
    )                                                                        # ignoredOption
  ;

password: name | string;

nameOrDefault: name | DEFAULT;

profileLimit: name limitValue;

limitValue: EXACT_NUMBER (SLASH EXACT_NUMBER)* | name | DEFAULT | NULL;

privileges: privilege (COMMA privilege)* (ON (DIRECTORY | SCHEMA)? qualifiedName)?;

privilege: privilegeWord+? nameList?;

privilegeWord: name | ALL | ANY | CONNECT | SELECT | TABLE;
