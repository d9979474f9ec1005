// What CREATE and ALTER say of an object.
parser grammar Definitions;

definition
  : CREATE SCHEMA ifAbsent? AUTHORIZATION? name                              # createSchema
  | DROP SCHEMA ifPresent? name (CASCADE | RESTRICT)?                        # dropSchema
  | CREATE (OR REPLACE)? (NO? FORCE | NOFORCE)? editionable?
      VIEW ifAbsent? tableName sharing? nameList? (collation | BEQUEATH name)*
      AS query (WITH (READ ONLY | CHECK OPTION) (CONSTRAINT name)?)?         # createView
  | ALTER VIEW ifPresent? tableName (COMPILE | RECOMPILE)                    # compileView
  | CREATE (OR REPLACE)? editionable? PUBLIC?
      SYNONYM ifAbsent? tableName sharing? FOR tableName                     # createSynonym
  | CREATE SEQUENCE ifAbsent? tableName sharing? sequenceOption*             # createSequence
  | ALTER SEQUENCE ifPresent? tableName sequenceOption+                      # alterSequence
  | DROP (kind=(VIEW | SEQUENCE) | PUBLIC? kind=SYNONYM) ifPresent? tableName
      (CASCADE CONSTRAINTS? | FORCE)?                                        # dropObject
  | RENAME tableName TO name                                                 # rename
  | COMMENT ON (TABLE | VIEW | COLUMN) qualifiedName IS string               # comment
  | ANALYZE TABLE tableName partitionName? (COMPUTE | ESTIMATE | DELETE) STATISTICS
      analysisOption*                                                        # analyze
  ;

editionable: EDITIONABLE | NONEDITIONABLE;

sharing: SHARING EQUAL name;

collation: DEFAULT COLLATION name;

analysisOption: FOR | TABLE | ALL | COMMA | EXACT_NUMBER | name;

sequenceOption
  : word=START WITH (sequenceValue | LIMIT VALUE)
  | word=INCREMENT BY sequenceValue
  | word=(MINVALUE | MAXVALUE | CACHE) sequenceValue
  | word=(NOMINVALUE | NOMAXVALUE | NOCACHE | CYCLE | NOCYCLE | ORDER | NOORDER | RESTART)
  | KEEP | NOKEEP | NOSCALE | NOSHARD | NOPARTITION | GLOBAL
  ;

sequenceValue: (PLUS | DASH)? EXACT_NUMBER;

onCommit: ON COMMIT (fate=(DELETE | PRESERVE) ROWS | fate=(DROP | PRESERVE) DEFINITION);

tableElements: OPEN tableElement (COMMA tableElement)* CLOSE;

tableElement: tableConstraint | supplementalLog | column;

supplementalLog
  : SUPPLEMENTAL LOG (GROUP name nameList ALWAYS? | DATA OPEN (name | ALL | UNIQUE | COMMA)+ CLOSE COLUMNS)
  ;

column: name dataType? (COLLATE collating=name)? VISIBLE?
  (columnSource | nullability | columnConstraint)*;

columnSource
  : DEFAULT (ON NULL (FOR INSERT ONLY)?)? expression                         # defaultSource
  | GENERATED (ALWAYS | BY DEFAULT (ON NULL (FOR INSERT ONLY)?)?)? AS IDENTITY
      (OPEN sequenceOption+ CLOSE | sequenceOption*)                         # identitySource
  | (GENERATED ALWAYS)? AS OPEN expression CLOSE VIRTUAL?                    # virtualSource
  | DROP IDENTITY                                                            # noIdentitySource
  ;

nullability: (CONSTRAINT name)? NOT? NULL constraintState*;

alteration
  : ADD (tableElements | COLUMN? tableElement)                               # addElements
  | constraintChange                                                         # changeConstraint
  | MODIFY (OPEN column (COMMA column)* CLOSE | COLUMN? column)              # modifyColumns
  | (DROP | SET UNUSED) (COLUMN name | nameList) (CASCADE CONSTRAINTS)?      # dropColumns
  | RENAME COLUMN name TO name                                               # renameColumn
  | RENAME TO name                                                           # renameTable
  ;

// Accepted, and without effect: segments are merged and rewritten as they need it.
upkeep
  : MOVE ONLINE? | UPDATE INDEXES | SHRINK SPACE COMPACT? CASCADE?
  | ALLOCATE EXTENT parameters? | DEALLOCATE UNUSED | DROP UNUSED COLUMNS
  | MODIFY LOB nameList parameters | (ENABLE | DISABLE) ALL TRIGGERS | READ WRITE
  ;

tableProperty: parallel | NOPARALLEL | collation | physicalProperty;

parallel: PARALLEL (degree=integer | OPEN DEGREE? (degree=integer | DEFAULT) instances? CLOSE)?;

instances: INSTANCES (integer | DEFAULT);

// Accepted so that Oracle's scripts run. None of these changes an answer.
physicalProperty
  : TABLESPACE name
  | (PCTFREE | PCTUSED | INITRANS | MAXTRANS) integer
  | STORAGE parameters
  | ((ROW | COLUMN) STORE)? COMPRESS (BASIC | ADVANCED | compressionGoal)? (NO? ROW LEVEL LOCKING)?
  | NO? INMEMORY nameList?
  | NO? MEMCOMPRESS compressionGoal?
  | PRIORITY name
  | SEGMENT CREATION (IMMEDIATE | DEFERRED)
  | (ENABLE | DISABLE) ROW MOVEMENT
  | ORGANIZATION HEAP
  | LOB nameList STORE AS ((SECUREFILE | BASICFILE) (name? parameters)? | name? parameters)
  | RESULT_CACHE OPEN (name | DEFAULT | COMMA)+ CLOSE
  | DISTRIBUTE (AUTO | BY name RANGE?) (FOR SERVICE (DEFAULT | ALL | name))?
  | NO? DUPLICATE ALL? | NO FLASHBACK ARCHIVE | NO? MEMOPTIMIZE FOR (READ | WRITE)
  | CLUSTERING BY (LINEAR | INTERLEAVED)? ORDER nameList ((YES | NO) ON (LOAD | DATA MOVEMENT))*
      ((WITH | WITHOUT) MATERIALIZED ZONEMAP)?
  | INDEXING ON | FILESYSTEM_LIKE_LOGGING
  | NOCOMPRESS | LOGGING | NOLOGGING | CACHE | NOCACHE | MONITORING | NOMONITORING
  | RECOVERABLE | UNRECOVERABLE | ROWDEPENDENCIES | NOROWDEPENDENCIES
  ;

parameters: OPEN (name | IN | EXACT_NUMBER | DEFAULT | parameters)* CLOSE;

compressionGoal
  : FOR (OLTP | DML | (QUERY | ARCHIVE | CAPACITY) (LOW | HIGH)? | (ALL | DIRECT_LOAD) OPERATIONS)
  ;
