// Queries and their FROM clauses.
parser grammar Queries;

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
