// Expressions, from the loosest operator to the tightest.
parser grammar Expressions;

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
