// Indexes and constraints.
parser grammar Keys;

indexStatement
  : createIndex                                                              # newIndex
  | ALTER INDEX ifPresent? tableName
      ( RENAME TO newName=name
      | REBUILD ((PARTITION | SUBPARTITION) part=name)? indexProperty*
      | COALESCE indexProperty* | SHRINK SPACE COMPACT? CASCADE?
      | MODIFY (PARTITION | SUBPARTITION) name (UNUSABLE | COALESCE | physicalProperty+)
      | (MONITORING | NOMONITORING) USAGE
      | indexProperty+
      )                                                                      # alterIndex
  | ANALYZE INDEX tableName (COMPUTE | ESTIMATE | DELETE) STATISTICS
      analysisOption*                                                        # analyzeIndex
  | DROP INDEX ifPresent? tableName ONLINE? FORCE? invalidation?             # dropIndex
  ;

createIndex
  : CREATE HINT? kind=(UNIQUE | BITMAP)? INDEX ifAbsent? tableName
      ON tableName name? OPEN indexColumn (COMMA indexColumn)* CLOSE
      (FROM table (COMMA table)* WHERE expression)? indexProperty*
  ;

indexColumn: expression (ASC | DESC)?;

// An index is divided as its table is, so what is said of its own partitions has no effect.
indexProperty
  : COMPRESS (integer | ADVANCED (LOW | HIGH))
  | tableProperty
  | LOCAL storeIn? skippedList?
  | GLOBAL (PARTITION BY name nameList (PARTITIONS integer storeIn? | skippedList))?
  | visibility=(VISIBLE | INVISIBLE)
  | usability=(USABLE | UNUSABLE)
  | ONLINE | COMPUTE STATISTICS | NOSORT | REVERSE | NOREVERSE | INDEXING FULL | invalidation
  ;

invalidation: (DEFERRED | IMMEDIATE) INVALIDATION;

skippedList: OPEN (skippedList | ~(OPEN | CLOSE))* CLOSE;

tableConstraint
  : (CONSTRAINT name)?
      (CHECK OPEN expression CLOSE | (PRIMARY KEY | UNIQUE) nameList | FOREIGN KEY nameList references)
      constraintState*
  ;

columnConstraint
  : (CONSTRAINT name)? (CHECK OPEN expression CLOSE | PRIMARY KEY | UNIQUE | references)
      constraintState*
  ;

references
  : REFERENCES tableName nameList? (ON DELETE (CASCADE | SET NULL | NO ACTION | RESTRICT))?
      (ON UPDATE (NO ACTION | RESTRICT))?
  ;

constraintState
  : ENABLE | DISABLE | VALIDATE | NOVALIDATE | RELY | NORELY | usingIndex
  | NOT? DEFERRABLE | INITIALLY (IMMEDIATE | DEFERRED)
  ;

usingIndex: USING INDEX (OPEN createIndex CLOSE | indexProperty+ | tableName??);

constraintChange
  : DROP constraintTarget removal ONLINE?                                    # dropConstraint
  | MODIFY constraintTarget constraintState+ removal                         # modifyConstraint
  | (ENABLE | DISABLE) validation=(VALIDATE | NOVALIDATE)? constraintTarget
      usingIndex? removal                                                    # switchConstraint
  | RENAME CONSTRAINT name TO name                                           # renameConstraint
  ;

constraintTarget: CONSTRAINT name | PRIMARY KEY | UNIQUE nameList;

removal: CASCADE? ((KEEP | DROP) INDEX)?;
