// No decision here looks past a parenthesis or an expression, so parsing takes linear time. Keep it
// so: factor out what alternatives share, and let the tree builders refuse what that lets through.
parser grammar SqlParser;

options { tokenVocab = SqlLexer; }

// A left parenthesis that is known to enclose a query. See QueryParentheses.
tokens { OPEN_QUERY }

wholeStatement: (statement | explain | block) SEMICOLON? EOF;

wholeExpression: expression EOF;

explain: EXPLAIN (PLAN (SET STATEMENT_ID EQUAL string)? FOR | ANALYZE)? statement;

statement
  : query                                                                    # queryStatement
  | CREATE HINT? TABLE (IF NOT EXISTS)? tableName
      tableElements? tableProperty* (AS query)?                              # createTable
  | ALTER TABLE tableName (tableProperty | alteration)+                      # alterTable
  | RENAME tableName TO name                                                 # rename
  | TRUNCATE TABLE tableName
      ((DROP ALL? | REUSE) STORAGE)? CASCADE?                                # truncate
  | DROP TABLE (IF EXISTS)? tableName
      (CASCADE (CONSTRAINTS | CONSTRAINT)?)? PURGE?                          # dropTable
  | INSERT HINT? INTO tableName alias? columnList? query                     # insert
  | DELETE HINT? FROM? tableName alias? (WHERE expression)?                  # delete
  | UPDATE HINT? tableName alias?? setClause (WHERE expression)?             # update
  | MERGE HINT? INTO tableName alias?? USING table ON expression
      (whenMatched whenNotMatched? | whenNotMatched whenMatched?)            # merge
  | COMMIT WORK?                                                             # commit
  | ROLLBACK WORK? (TO SAVEPOINT? name)?                                     # rollback
  | SAVEPOINT name                                                           # savepoint
  | COPY tableName nameList? FROM string
      (WITH? OPEN option (COMMA option)* CLOSE)?                             # copy
  | ALTER SESSION SET setting+                                               # alterSession
  | ALTER SYSTEM SET setting+                                                # alterSystem
  | ALTER SESSION action=(ENABLE | DISABLE | FORCE)
      PARALLEL work=(QUERY | DML | DDL) parallel?                            # alterSessionParallel
  ;

option: (name | NULL) (EQUAL? settingValue)?;

setting: name EQUAL settingValue;

// Several numbers in a row are a version, such as 11.2.0.4.
settingValue
  : string
  | name
  | DASH? EXACT_NUMBER+ unit=WORD?
  | ALL | DEFAULT | FALSE | ON | TRUE
  ;

// Changes of rows

setClause: SET setItem (COMMA setItem)*;

setItem: qualifiedName EQUAL columnValue | columnList EQUAL enclosedQuery;

whenMatched
  : WHEN MATCHED THEN UPDATE setClause (WHERE where=expression)? (DELETE WHERE doomed=expression)?
  ;

whenNotMatched: WHEN NOT MATCHED THEN INSERT columnList? VALUES valueRow (WHERE expression)?;

columnList: OPEN qualifiedName (COMMA qualifiedName)* CLOSE;

valueRow: OPEN columnValue (COMMA columnValue)* CLOSE;

columnValue: expression | DEFAULT;

// Calls of the built-in packages

block
  : CALL qualifiedName arguments? (INTO PLACEHOLDER)?
  | (EXEC | EXECUTE) step
  | (DECLARE declaration*)? BEGIN (step SEMICOLON)+ END
  ;

declaration: name (dataType | CLOB) ((ASSIGN | DEFAULT) expression)? SEMICOLON;

// A name with a dot calls a package; any other value is an expression.
step
  : NULL                                                                     # nullStep
  | qualifiedName arguments?                                                 # callStep
  | target ASSIGN name (DOT name)+ arguments?                                # resultStep
  | target ASSIGN expression                                                 # assignmentStep
  ;

target: name | PLACEHOLDER;

// Tables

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

dataType
  : kind=(NUMBER | DECIMAL | DEC | NUMERIC)
      (OPEN (precision=integer | STAR) (COMMA scale=integer)? CLOSE)?        # numberType
  | (INTEGER | INT | SMALLINT | BIGINT)                                      # integerType
  | FLOAT (OPEN integer CLOSE)?                                              # floatType
  | (BINARY_DOUBLE | DOUBLE PRECISION? | REAL)                               # doubleType
  | ((VARCHAR2 | NVARCHAR2) length | (VARCHAR | TEXT) length?)               # varcharType
  | (CHAR | CHARACTER | NCHAR) VARYING? length?                              # charType
  | DATE                                                                     # dateType
  | TIMESTAMP (OPEN integer CLOSE)?                                          # timestampType
  | BOOLEAN                                                                  # booleanType
  ;

length: OPEN integer (BYTE | CHAR)? CLOSE;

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

// Queries

query
  : (WITH namedQuery (COMMA namedQuery)*)? queryTerm setOperation*
    (ORDER BY sortKey (COMMA sortKey)*)? rowLimit?
  ;

namedQuery: name nameList? AS enclosedQuery;

setOperation: operator=(UNION | INTERSECT | MINUS | EXCEPT) (ALL | DISTINCT)? queryTerm;

queryTerm: select | VALUES valueRow (COMMA valueRow)* | enclosedQuery;

// Where only a query can stand, any parenthesis encloses one.
enclosedQuery: (OPEN_QUERY | OPEN) query CLOSE;

subquery: OPEN_QUERY query CLOSE;

sortKey: expression (ASC | DESC)? (NULLS (FIRST | LAST))?;

rowLimit: offset (fetch | limit)? | limit offset? | fetch;

offset: OFFSET expression (ROW | ROWS)?;

fetch: FETCH (FIRST | NEXT) expression? (ROW | ROWS) ONLY;

limit: LIMIT (expression | ALL);

select
  : SELECT HINT? (DISTINCT | UNIQUE | ALL)? selectItem (COMMA selectItem)*
    (FROM joinedTable (COMMA joinedTable)*)?
    (WHERE where=expression)?
    connectBy?
    (groupBy having? | having groupBy?)?
  ;

selectItem: (name DOT)* STAR | expression alias?;

connectBy: startWith CONNECT BY expression | CONNECT BY expression startWith?;

startWith: START WITH expression;

groupBy: GROUP BY (OPEN CLOSE | expression (COMMA expression)*);

having: HAVING expression;

// Joins and their conditions pair up like brackets, which FromBuilder does.
joinedTable: table (join | joinCondition)*;

join: (CROSS | NATURAL? (INNER | side=(LEFT | RIGHT | FULL) OUTER?)?) JOIN table;

joinCondition: ON expression | USING nameList;

// An alias is reluctant: in `t LEFT JOIN u`, LEFT belongs to the join.
table
  : tableName arguments? alias??                                             # namedTable
  | TABLE OPEN qualifiedName arguments? CLOSE alias??                        # tableCall
  | subquery (alias nameList?)??                                             # inlineView
  | OPEN joinedTable CLOSE (alias nameList?)??                               # enclosedTable
  ;

arguments: OPEN (argument (COMMA argument)*)? CLOSE;

argument: (name ARROW)? expression;

// Expressions, from the loosest operator to the tightest

expression: conjunction (OR conjunction)*;

conjunction: negation (AND negation)*;

negation: NOT* sum predicate? isTest?;

predicate
  : relation sum                                                             # comparison
  | relation quantifier=(ANY | SOME | ALL) (subquery | expressionList)       # quantified
  | NOT? IN (subquery | expressionList)                                      # in
  | NOT? BETWEEN low=sum AND high=sum                                        # between
  | NOT? LIKE pattern=sum (ESCAPE escape=sum)?                               # like
  ;

relation: EQUAL | NOT_EQUAL | LESS | LESS_OR_EQUAL | GREATER | GREATER_OR_EQUAL;

isTest: IS NOT? (NULL | TRUE | FALSE | DISTINCT FROM sum);

// In Oracle, || binds as tightly as + does.
sum: product (operators+=(PLUS | DASH | BARS) product)*;

product: factor (operators+=(STAR | SLASH) factor)*;

factor: (PLUS | DASH)* primary;

primary
  : literal                                                                  # constant
  | PLACEHOLDER                                                              # placeholder
  | qualifiedName                                                            # reference
  | expressionList                                                           # enclosed
  | subquery                                                                 # scalarQuery
  | EXISTS enclosedQuery                                                     # exists
  | CASE operand=expression? when+ (ELSE otherwise=expression)? END          # caseExpression
  | CAST OPEN expression AS dataType CLOSE                                   # cast
  | EXTRACT OPEN datetimeField FROM expression CLOSE                         # extract
  | TRIM OPEN (trimSide FROM expression | trimSide? expression (FROM expression)?) CLOSE # trim
  | SUBSTRING OPEN expression
      (FROM expression (FOR expression)? | (COMMA expression)+) CLOSE        # substring
  | (name DOT)* plainName
      OPEN (STAR | (DISTINCT | UNIQUE | ALL)? expression (COMMA expression)*)? CLOSE # call
  ;

when: WHEN test=expression THEN result=expression;

trimSide: LEADING | TRAILING | BOTH;

expressionList: OPEN expression (COMMA expression)* CLOSE;

literal
  : value=(EXACT_NUMBER | FLOATING_NUMBER | TRUE | FALSE | NULL)             # simpleLiteral
  | string                                                                   # textLiteral
  | (DATE | TIMESTAMP) string                                                # datetimeLiteral
  | INTERVAL string leading=intervalField (TO trailing=intervalField)?       # intervalLiteral
  ;

intervalField: datetimeField (OPEN integer (COMMA integer)? CLOSE)?;

datetimeField: YEAR | MONTH | DAY | HOUR | MINUTE | SECOND;

string: STRING | DELIMITED_STRING;

integer: DASH? EXACT_NUMBER;

// Names

alias: AS? name;

tableName: qualifiedName;

qualifiedName: name (DOT name)*;

nameList: OPEN name (COMMA name)* CLOSE;

// The words here can name anything but a function: before a parenthesis they have their own syntax.
name: plainName | BOTH | CAST | EXTRACT | LEADING | SOME | SUBSTRING | TRAILING | TRIM;

// Any word but these, so a new keyword is not reserved unless it is added here.
plainName
  : ~( ALL | AND | ANY | AS | BETWEEN | BY | CASE | CONNECT | DEFAULT | DISTINCT | ELSE | EXISTS
     | FALSE | FOR | FROM | GROUP | HAVING | IN | INTERSECT | INTO | IS | LIKE | MINUS | NOT | NULL
     | ON | OR | ORDER | SELECT | TABLE | THEN | TRUE | UNION | UNIQUE | VALUES | WHEN | WHERE | WITH
     // The other names.
     | BOTH | CAST | EXTRACT | LEADING | SOME | SUBSTRING | TRAILING | TRIM
     // What is not a word.
     | STRING | DELIMITED_STRING | EXACT_NUMBER | FLOATING_NUMBER | PLACEHOLDER | HINT
     | OPEN | OPEN_QUERY | CLOSE | COMMA | DOT | SEMICOLON | PLUS | DASH | STAR | SLASH | BARS | ARROW
     | ASSIGN | EQUAL | NOT_EQUAL | LESS | LESS_OR_EQUAL | GREATER | GREATER_OR_EQUAL
     )
  ;
