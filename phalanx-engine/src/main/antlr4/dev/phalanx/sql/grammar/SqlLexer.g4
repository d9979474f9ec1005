lexer grammar SqlLexer;

// The keywords. They have no rules: Scanner looks each WORD up among them, which keeps this
// automaton small and quick to start. The parser's rule `plainName` says which are reserved.
tokens {
  ADVANCED, ALL, ALTER, ANALYZE, AND, ANY, ARCHIVE, AS, ASC, BASIC, BEGIN, BETWEEN, BIGINT,
  BINARY_DOUBLE, BOOLEAN, BOTH, BY, BYTE, CACHE, CALL, CAPACITY, CASCADE, CASE, CAST, CHAR,
  CHARACTER, CLOB, COLUMN, COMMIT, COMPRESS, CONNECT, CONSTRAINT, CONSTRAINTS, COPY, CREATE,
  CREATION, CROSS, DATE, DAY, DDL, DEC, DECIMAL, DECLARE, DEFAULT, DEFERRED, DEGREE, DELETE, DESC,
  DIRECT_LOAD, DISABLE, DISTINCT, DML, DOUBLE, DROP, ELSE, ENABLE, END, ESCAPE, EXCEPT, EXEC,
  EXECUTE, EXISTS, EXPLAIN, EXTRACT, FALSE, FETCH, FIRST, FLOAT, FOR, FORCE, FROM, FULL, GROUP,
  HAVING, HEAP, HIGH, HOUR, IF, IMMEDIATE, IN, INITRANS, INMEMORY, INNER, INSERT, INSTANCES, INT,
  INTEGER, INTERSECT, INTERVAL, INTO, IS, JOIN, LAST, LEADING, LEFT, LEVEL, LIKE, LIMIT, LOCKING,
  LOGGING, LOW, MAXTRANS, MEMCOMPRESS, MINUS, MINUTE, MONITORING, MONTH, MOVEMENT, NATURAL, NCHAR,
  NEXT, NO, NOCACHE, NOCOMPRESS, NOLOGGING, NOMONITORING, NOPARALLEL, NOROWDEPENDENCIES, NOT, NULL,
  NULLS, NUMBER, NUMERIC, NVARCHAR2, OFFSET, OLTP, ON, ONLY, OPERATIONS, OR, ORDER, ORGANIZATION,
  OUTER, PARALLEL, PCTFREE, PCTUSED, PLAN, PRECISION, PRIORITY, PURGE, QUERY, REAL, RECOVERABLE,
  RIGHT, ROLLBACK, ROW, ROWDEPENDENCIES, ROWS, SECOND, SEGMENT, SELECT, SESSION, SET, SMALLINT,
  SOME, START, STATEMENT_ID, STORAGE, STORE, SUBSTRING, SYSTEM, TABLE, TABLESPACE, TEXT, THEN,
  TIMESTAMP, TO, TRAILING, TRIM, TRUE, UNION, UNIQUE, UNRECOVERABLE, USING, VALUES, VARCHAR,
  VARCHAR2, VARYING, WHEN, WHERE, WITH, WORK, YEAR
}

// The first rule, so every smaller token type is a keyword.
WORD: LETTER (LETTER | [0-9$#])*;
QUOTED_NAME: '"' (~'"' | '""')* '"';

STRING: [nN]? '\'' (~'\'' | '\'\'')* '\'';
// The start of q'[...]'. Its end depends on the delimiter, so Scanner reads the rest.
DELIMITED_STRING: [nN]? [qQ] '\'' ~[ \t\r\n];
EXACT_NUMBER: NUMERAL;
FLOATING_NUMBER: NUMERAL [dDfF];
PLACEHOLDER: '?' | ':' (WORD | QUOTED_NAME | [0-9]+);

OPEN: '(';
CLOSE: ')';
COMMA: ',';
DOT: '.';
SEMICOLON: ';';
PLUS: '+';
DASH: '-';
STAR: '*';
SLASH: '/';
BARS: '||';
ARROW: '=>';
ASSIGN: ':=';
EQUAL: '=';
NOT_EQUAL: '<>' | '!=' | '^=' | '~=';
LESS: '<';
LESS_OR_EQUAL: '<=';
GREATER: '>';
GREATER_OR_EQUAL: '>=';

HINT: '/*+' COMMENT_BODY '*'+ '/' | '--+' ~[\r\n]*;
COMMENT: ('/*' COMMENT_BODY '*'+ '/' | '--' ~[\r\n]*) -> skip;
BLANKS: [ \t\r\n\f\u000B\u00A0\u2000-\u200B\u2028\u2029\u202F\u3000\uFEFF]+ -> skip;

// Mistakes. They are tokens so that Scanner can say what is wrong.
UNCLOSED_STRING: '\'' (~'\'' | '\'\'')*;
UNCLOSED_NAME: '"' (~'"' | '""')*;
UNCLOSED_COMMENT: '/*';
STRAY_CHARACTER: .;

fragment NUMERAL: ([0-9]+ ('.' [0-9]*)? | '.' [0-9]+) ([eE] [+-]? [0-9]+)?;
fragment COMMENT_BODY: (~'*' | '*'+ ~[*/])*;

// Whole blocks of scripts. The exact Unicode class has hundreds of ranges, and is slow to load.
fragment LETTER
  : [A-Za-z_\u00AA\u00B5\u00BA\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u1FFF\u2C00-\u2DFF\u3005-\uD7FF]
  | [\uF900-\uFDFF\uFE70-\uFEFC\uFF10-\uFF19\uFF21-\uFF3A\uFF41-\uFF5A\uFF66-\uFFDC]
  | [\u{10000}-\u{1EFFF}\u{20000}-\u{3FFFF}]
  ;
