// What CREATE and ALTER say of an object.
parser grammar Definitions;

tableElements: OPEN tableElement (COMMA tableElement)* CLOSE;

tableElement: check | column;

column: name dataType? (columnDefault | nullability | check)*;

columnDefault: DEFAULT expression;

nullability: (CONSTRAINT name)? NOT? NULL ENABLE? VALIDATE?;

check: (CONSTRAINT name)? CHECK OPEN expression CLOSE ENABLE? VALIDATE?;

alteration
  : ADD (tableElements | COLUMN? tableElement)                               # addElements
  | MODIFY (OPEN column (COMMA column)* CLOSE | COLUMN? column)              # modifyColumns
  | DROP (COLUMN name | nameList) (CASCADE CONSTRAINTS)?                     # dropColumns
  | DROP CONSTRAINT name CASCADE?                                            # dropConstraint
  | RENAME COLUMN name TO name                                               # renameColumn
  | RENAME TO name                                                           # renameTable
  ;

tableProperty: parallel | NOPARALLEL | physicalProperty;

parallel: PARALLEL (degree=integer | OPEN DEGREE? (degree=integer | DEFAULT) instances? CLOSE)?;

instances: INSTANCES (integer | DEFAULT);

// Accepted so that Oracle's scripts run. None of these changes an answer.
physicalProperty
  : TABLESPACE name
  | (PCTFREE | PCTUSED | INITRANS | MAXTRANS) integer
  | STORAGE OPEN (name | EXACT_NUMBER | DEFAULT)+ CLOSE
  | ((ROW | COLUMN) STORE)? COMPRESS (BASIC | ADVANCED | compressionGoal)? (NO? ROW LEVEL LOCKING)?
  | NO? INMEMORY
  | NO? MEMCOMPRESS compressionGoal?
  | PRIORITY name
  | SEGMENT CREATION (IMMEDIATE | DEFERRED)
  | (ENABLE | DISABLE) ROW MOVEMENT
  | ORGANIZATION HEAP
  | NOCOMPRESS | LOGGING | NOLOGGING | CACHE | NOCACHE | MONITORING | NOMONITORING
  | RECOVERABLE | UNRECOVERABLE | ROWDEPENDENCIES | NOROWDEPENDENCIES
  ;

compressionGoal
  : FOR (OLTP | DML | (QUERY | ARCHIVE | CAPACITY) (LOW | HIGH)? | (ALL | DIRECT_LOAD) OPERATIONS)
  ;
