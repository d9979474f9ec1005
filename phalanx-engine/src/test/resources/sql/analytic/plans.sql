--unforced
create table t as select level id, mod(level, 3) few, mod(level, 1000) many from dual connect by level <= 10000;

-- Functions whose keys are prefixes of one order share its sort.
explain plan for
select /*+ no_parallel */ rank() over (partition by many, few order by id), sum(id) over (partition by few),
  lag(id) over (partition by few, many order by id)
from t;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  WINDOW SORT
--~   TABLE ACCESS FULL T

-- Totals of few partitions need neither a sort nor a queue.
explain plan for select /*+ parallel(2) */ id, sum(id) over (partition by few) from t;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10000
--~    WINDOW BUFFER
--~     PX BLOCK ITERATOR
--~      TABLE ACCESS FULL T

-- Many partitions are hashed, and few are divided by range.
explain plan for select /*+ parallel(2) */ sum(id) over (partition by many order by id) from t;
select * from table(dbms_xplan.display());
--has PX SEND HASH
explain plan for select /*+ parallel(2) */ sum(id) over (partition by few order by id) from t;
select * from table(dbms_xplan.display());
--has PX SEND RANGE

explain plan for select /*+ no_parallel */ id from t qualify rank() over (partition by many order by id) <= 2;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  FILTER
--~   WINDOW SORT PUSHED RANK
--~    TABLE ACCESS FULL T
explain plan for
select /*+ parallel(2) */ id from (select id, row_number() over (partition by many order by id) r from t) where r = 1;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10001
--~    FILTER
--~     WINDOW SORT PUSHED RANK
--~      PX RECEIVE
--~       PX SEND HASH :TQ10000
--~        WINDOW CHILD PUSHED RANK
--~         PX BLOCK ITERATOR
--~          TABLE ACCESS FULL T

-- A function that nobody reads is not computed.
explain plan for select id from (select id, rank() over (order by many) from t);
select * from table(dbms_xplan.display());
--lacks WINDOW

-- A window's order serves the next window, and the ORDER BY.
explain plan for
select /*+ parallel(2) */ id, sum(r) over (order by id) from (select id, rank() over (order by id) r from t) order by id;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (ORDER) :TQ10001
--~    WINDOW BUFFER
--~     WINDOW SORT
--~      PX RECEIVE
--~       PX SEND RANGE :TQ10000
--~        PX BLOCK ITERATOR
--~         TABLE ACCESS FULL T
