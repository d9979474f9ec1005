// Data types and their literals.
parser grammar Types;

dataType
  : kind=(NUMBER | DECIMAL | DEC | NUMERIC)
      (OPEN (precision=integer | STAR) (COMMA scale=integer)? CLOSE)?        # numberType
  | (INTEGER | INT | SMALLINT | BIGINT)                                      # integerType
  | FLOAT (OPEN integer CLOSE)?                                              # floatType
  | (BINARY_DOUBLE | BINARY_FLOAT | DOUBLE PRECISION? | REAL)                # doubleType
  | ((VARCHAR2 | NVARCHAR2) length | (VARCHAR | TEXT) length?)               # varcharType
  | (NATIONAL? (CHAR | CHARACTER) | NCHAR) VARYING? length?                  # charType
  | DATE                                                                     # dateType
  | (RAW OPEN integer CLOSE | LONG RAW | BLOB)                               # rawType
  | (CLOB | NCLOB | LONG VARCHAR?)                                           # longTextType
  | INTERVAL YEAR (OPEN integer CLOSE)? TO MONTH                             # yearIntervalType
  | INTERVAL DAY (OPEN days=integer CLOSE)?
      TO SECOND (OPEN fraction=integer CLOSE)?                               # dayIntervalType
  | TIMESTAMP (OPEN integer CLOSE)? (WITH LOCAL? TIME ZONE)?                 # timestampType
  | (ROWID | UROWID)                                                         # rowIdType
  | BOOLEAN                                                                  # booleanType
  ;

length: OPEN integer (BYTE | CHAR)? CLOSE;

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
