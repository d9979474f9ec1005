--unforced
create table shops as select level id, mod(level, 10) region from dual connect by level <= 100;
create table items as select level id, mod(level, 50) brand from dual connect by level <= 2000;
create table sales as
select level id, mod(level, 100) + 1 shop, mod(level * 7, 2000) + 1 item, mod(level, 9) amount
from dual connect by level <= 100000;

-- HASH HASH sends each row once.
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_distribute(s hash hash) */ s.id
from items i join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10002
--~    HASH JOIN
--~     PX RECEIVE
--~      PX SEND HASH :TQ10000
--~       PX BLOCK ITERATOR
--~        TABLE ACCESS FULL ITEMS
--~     PX RECEIVE
--~      PX SEND HASH :TQ10001
--~       PX BLOCK ITERATOR
--~        TABLE ACCESS FULL SALES
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_distribute(s hash hash) */
  count(*), sum(amount)
from items i join sales s on s.item = i.id;
--= 100000|399997
select tq_id, sum(num_rows) from v$pq_tqstat where server_type = 'Consumer' group by tq_id order by 1;
--= 0|2000
--= 1|100000
--= 2|4

-- BROADCAST NONE shows every server the build side.
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_distribute(s broadcast none) */
  count(*), sum(amount)
from items i join sales s on s.item = i.id;
--= 100000|399997
select tq_id, sum(num_rows) from v$pq_tqstat where server_type = 'Consumer' group by tq_id order by 1;
--= 0|8000
--= 1|4

-- NONE BROADCAST broadcasts the named table, even if it probes.
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_distribute(s none broadcast) */ s.id
from items i join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10001
--~    HASH JOIN
--~     PX BLOCK ITERATOR
--~      TABLE ACCESS FULL ITEMS
--~     PX RECEIVE
--~      PX SEND BROADCAST :TQ10000
--~       PX BLOCK ITERATOR
--~        TABLE ACCESS FULL SALES
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_distribute(s none broadcast) */
  count(*), sum(amount)
from items i join sales s on s.item = i.id;
--= 100000|399997
select tq_id, sum(num_rows) from v$pq_tqstat where server_type = 'Consumer' group by tq_id order by 1;
--= 0|400000
--= 1|4

-- A replicated table needs no queue.
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_replicate(s) */ s.id
from items i join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10000
--~    HASH JOIN
--~     TABLE ACCESS FULL ITEMS
--~     PX BLOCK ITERATOR
--~      TABLE ACCESS FULL SALES
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_replicate(s) */ count(*), sum(amount)
from items i join sales s on s.item = i.id;
--= 100000|399997
select tq_id, sum(num_rows) from v$pq_tqstat where server_type = 'Consumer' group by tq_id order by 1;
--= 0|4

-- The rows of one server are dealt out before they probe.
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_distribute(s broadcast none) */ s.item
from items i join (select item from sales where rownum <= 50000) s on s.item = i.id;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10003
--~    HASH JOIN
--~     PX RECEIVE
--~      PX SEND BROADCAST :TQ10000
--~       PX BLOCK ITERATOR
--~        TABLE ACCESS FULL ITEMS
--~     PX RECEIVE
--~      PX SEND ROUND-ROBIN :TQ10002
--~       COUNT STOPKEY
--~        PX RECEIVE
--~         PX SEND 1 SLAVE :TQ10001
--~          PX BLOCK ITERATOR
--~           TABLE ACCESS FULL SALES

-- One server reads a serial table.
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) no_parallel(s) */ s.id
from items i join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10002
--~    HASH JOIN
--~     PX RECEIVE
--~      PX SEND BROADCAST :TQ10000
--~       PX BLOCK ITERATOR
--~        TABLE ACCESS FULL ITEMS
--~     PX RECEIVE
--~      PX SEND ROUND-ROBIN :TQ10001
--~       PX SELECTOR
--~        TABLE ACCESS FULL SALES
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) no_parallel(s) */ count(*), sum(amount)
from items i join sales s on s.item = i.id;
--= 100000|399997
select server_type, count(*), sum(num_rows) from v$pq_tqstat where tq_id = 1 and num_rows > 0 group by server_type order by 1;
--= Consumer|4|100000
--= Producer|1|100000

-- It also joins two serial tables, with no queue between them.
explain plan for
select /*+ parallel(4) no_parallel(h) no_parallel(i) leading(h i s) */ s.id
from shops h join items i on i.brand = h.id join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10001
--~    HASH JOIN
--~     PX RECEIVE
--~      PX SEND BROADCAST :TQ10000
--~       PX SELECTOR
--~        HASH JOIN
--~         TABLE ACCESS FULL SHOPS
--~         TABLE ACCESS FULL ITEMS
--~     PX BLOCK ITERATOR
--~      TABLE ACCESS FULL SALES

-- The statement's degree prevails if no table would be left to the servers.
explain plan for
select /*+ parallel(4) no_parallel(s) */ sum(amount)
from sales s;
select * from table(dbms_xplan.display());
--has PX BLOCK ITERATOR
--lacks PX SELECTOR

-- A merge join sorts what it has received. Without an equality it broadcasts.
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) use_merge(s) pq_distribute(s hash hash) */ s.id
from items i join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10002
--~    MERGE JOIN
--~     SORT JOIN
--~      PX RECEIVE
--~       PX SEND HASH :TQ10000
--~        PX BLOCK ITERATOR
--~         TABLE ACCESS FULL ITEMS
--~     SORT JOIN
--~      PX RECEIVE
--~       PX SEND HASH :TQ10001
--~        PX BLOCK ITERATOR
--~         TABLE ACCESS FULL SALES
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) use_merge(s) pq_distribute(s hash hash) */
  count(*), sum(amount)
from items i join sales s on s.item = i.id;
--= 100000|399997
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) use_merge(s) */ count(*)
from items i join sales s on i.id between s.item - 1 and s.item;
select * from table(dbms_xplan.display());
--has MERGE JOIN
--has PX SEND BROADCAST
--has access\(.*>=.* AND .*<=
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) use_merge(s) */ count(*)
from items i join sales s on i.id between s.item - 1 and s.item;
--= 199950

-- Nested loops test the equality on every pair.
explain plan for
select /*+ parallel(4) leading(i h) use_nl(h) */ count(*)
from items i join shops h on h.id = i.brand;
select * from table(dbms_xplan.display());
--has NESTED LOOPS
--has PX SEND BROADCAST
--has filter\(
--lacks access\(

-- Popular keys go round robin, unless that is forbidden.
create table visits as
select case when mod(level, 10) < 9 then 42 else mod(level, 2000) + 1 end item from dual connect by level <= 400000;
select /*+ parallel(4) leading(i v) no_swap_join_inputs(v) pq_distribute(v hash hash) */ count(*)
from items i join visits v on v.item = i.id;
--= 400000
select case when max(num_rows) < 200000 then 'even' else 'skewed' end
from v$pq_tqstat where tq_id = 1 and server_type = 'Consumer';
--= even
select /*+ parallel(4) leading(i v) no_swap_join_inputs(v) pq_distribute(v hash hash) no_pq_skew(v) */
  count(*)
from items i join visits v on v.item = i.id;
--= 400000
select case when max(num_rows) < 200000 then 'even' else 'skewed' end
from v$pq_tqstat where tq_id = 1 and server_type = 'Consumer';
--= skewed
