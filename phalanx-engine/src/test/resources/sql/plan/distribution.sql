--unforced
create table shops as select level id, mod(level, 10) region from dual connect by level <= 100;
create table items as select level id, mod(level, 50) brand from dual connect by level <= 2000;
create table sales as
select level id, mod(level, 100) + 1 shop, mod(level * 7, 2000) + 1 item, mod(level, 9) amount
from dual connect by level <= 100000;

-- The build side is broadcast, and the probe side stays where it is.
explain plan for
select /*+ parallel(4) */ s.id, h.region from sales s join shops h on h.id = s.shop;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10001
--~    HASH JOIN
--~     PX RECEIVE
--~      PX SEND BROADCAST :TQ10000
--~       PX BLOCK ITERATOR
--~        TABLE ACCESS FULL SHOPS
--~     PX BLOCK ITERATOR
--~      TABLE ACCESS FULL SALES

-- A total that more parallel work follows is finished by one server.
explain plan for
select /*+ parallel(4) */ id from sales where amount > (select avg(amount) from sales);
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10002
--~    NESTED LOOPS
--~     PX RECEIVE
--~      PX SEND BROADCAST :TQ10001
--~       SORT AGGREGATE
--~        PX RECEIVE
--~         PX SEND 1 SLAVE :TQ10000
--~          SORT AGGREGATE
--~           PX BLOCK ITERATOR
--~            TABLE ACCESS FULL SALES
--~     PX BLOCK ITERATOR
--~      TABLE ACCESS FULL SALES

-- Groups that are hashed on part of the key are not sent again.
explain plan for
select /*+ parallel(4) */ shop, total, count(*)
from (select shop, sum(amount) total from sales group by shop) group by shop, total;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10001
--~    HASH GROUP BY
--~     HASH GROUP BY
--~      PX RECEIVE
--~       PX SEND HASH :TQ10000
--~        HASH GROUP BY
--~         PX BLOCK ITERATOR
--~          TABLE ACCESS FULL SALES

-- A partial stage cannot shrink groups of a unique column.
explain plan for
select /*+ parallel(4) */ id, sum(amount) from sales group by id;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10001
--~    HASH GROUP BY
--~     PX RECEIVE
--~      PX SEND HASH :TQ10000
--~       PX BLOCK ITERATOR
--~        TABLE ACCESS FULL SALES

-- Each server finds its own first rows.
explain plan for
select /*+ parallel(4) */ id from sales order by amount, id fetch first 5 rows only;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  COUNT STOPKEY
--~   SORT ORDER BY STOPKEY
--~    PX COORDINATOR
--~     PX SEND QC (RANDOM) :TQ10000
--~      SORT ORDER BY STOPKEY
--~       PX BLOCK ITERATOR
--~        TABLE ACCESS FULL SALES

-- A long page is cut from sorted ranges.
explain plan for
select /*+ parallel(4) */ id from sales order by amount, id offset 200000 rows fetch first 5 rows only;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  COUNT STOPKEY
--~   PX COORDINATOR
--~    PX SEND QC (ORDER) :TQ10001
--~     SORT ORDER BY STOPKEY
--~      PX RECEIVE
--~       PX SEND RANGE :TQ10000
--~        PX BLOCK ITERATOR
--~         TABLE ACCESS FULL SALES

-- A stored result lies below the sort, which stays next to its ordered queue.
explain plan for
with totals as (select shop, sum(amount) total from sales group by shop)
select /*+ parallel(4) */ shop from totals where total = (select max(total) from totals) order by shop;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (ORDER) :TQ10004
--~    SORT ORDER BY
--~     PX RECEIVE
--~      PX SEND RANGE :TQ10003
--~       TEMP TABLE TRANSFORMATION
--~        LOAD AS SELECT SYS_TEMP_0
--~         HASH GROUP BY
--~          PX RECEIVE
--~           PX SEND HASH :TQ10000
--~            HASH GROUP BY
--~             PX BLOCK ITERATOR
--~              TABLE ACCESS FULL SALES
--~        HASH JOIN
--~         PX RECEIVE
--~          PX SEND BROADCAST :TQ10002
--~           SORT AGGREGATE
--~            PX RECEIVE
--~             PX SEND 1 SLAVE :TQ10001
--~              SORT AGGREGATE
--~               PX BLOCK ITERATOR
--~                TABLE ACCESS FULL SYS_TEMP_0
--~         PX BLOCK ITERATOR
--~          TABLE ACCESS FULL SYS_TEMP_0

-- Servers load their own rows, unless the rows have an order.
explain plan for
create /*+ parallel(4) */ table copied as select * from sales;
select * from table(dbms_xplan.display());
--~ CREATE TABLE STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10000
--~    LOAD AS SELECT COPIED
--~     PX BLOCK ITERATOR
--~      TABLE ACCESS FULL SALES

explain plan for
create /*+ parallel(4) */ table copied as select * from sales order by item;
select * from table(dbms_xplan.display());
--~ CREATE TABLE STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10002
--~    LOAD AS SELECT COPIED
--~     PX RECEIVE
--~      PX SEND 1 SLAVE :TQ10001
--~       SORT ORDER BY
--~        PX RECEIVE
--~         PX SEND RANGE :TQ10000
--~          PX BLOCK ITERATOR
--~           TABLE ACCESS FULL SALES
