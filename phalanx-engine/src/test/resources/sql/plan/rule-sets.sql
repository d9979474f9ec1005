--unforced
create table shops as select level id, mod(level, 10) region from dual connect by level <= 100;
create table items as select level id, mod(level, 50) brand from dual connect by level <= 2000;
create table sales as
select level id, mod(level, 100) + 1 shop, mod(level * 7, 2000) + 1 item, mod(level, 9) amount
from dual connect by level <= 100000;

-- Versions may be long, and unquoted.
alter session set optimizer_features_enable = 11.2.0.4;
select value from v$parameter where name = 'optimizer_features_enable';
--= 11.2
alter session set optimizer_features_enable = '19.1.0';
--! ORA-00096

-- 11.2 broadcasts if a copy per server is smaller than the probe side.
explain plan for
select /*+ parallel(4) */ s.id
from items i join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--has PX SEND BROADCAST
--lacks BUFFERED
--has rules of Oracle 11.2
explain plan for
select /*+ parallel(64) */ s.id, i.brand
from items i join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--has PX SEND HASH
--has HASH JOIN BUFFERED
--lacks HYBRID

-- Two sets of servers take turns.
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_distribute(s hash hash) */
  count(*), sum(amount)
from items i join sales s on s.item = i.id;
--= 100000|399997
select count(distinct process) from v$pq_tqstat where tq_id = 0;
--= 8

-- A join whose rows go no further than a grouping is not buffered.
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_distribute(s hash hash) */
  count(*), sum(amount)
from items i join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--lacks BUFFER

-- Of the joins that a queue feeds, the topmost buffers.
explain plan for
select /*+ parallel(4) leading(i s h) no_swap_join_inputs(s) swap_join_inputs(h) pq_distribute(s hash hash) */
  s.id
from items i join sales s on s.item = i.id join shops h on h.id = s.shop;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10003
--~    HASH JOIN BUFFERED
--~     PX RECEIVE
--~      PX SEND BROADCAST :TQ10000
--~       PX BLOCK ITERATOR
--~        TABLE ACCESS FULL SHOPS
--~     HASH JOIN
--~      PX RECEIVE
--~       PX SEND HASH :TQ10001
--~        PX BLOCK ITERATOR
--~         TABLE ACCESS FULL ITEMS
--~      PX RECEIVE
--~       PX SEND HASH :TQ10002
--~        PX BLOCK ITERATOR
--~         TABLE ACCESS FULL SALES

-- Other rows that would stream from queue to queue pass a BUFFER SORT, and keep their order.
explain plan for
select /*+ parallel(4) */ id
from (select id from items where rownum <= 3) union all select id from shops;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10001
--~    UNION-ALL
--~     BUFFER SORT
--~      COUNT STOPKEY
--~       PX RECEIVE
--~        PX SEND 1 SLAVE :TQ10000
--~         PX BLOCK ITERATOR
--~          TABLE ACCESS FULL ITEMS
--~     PX BLOCK ITERATOR
--~      TABLE ACCESS FULL SHOPS
select /*+ parallel(4) */ id, n
from (select id, rownum n from (select id from items order by id desc)) where n < 3
union all select 0, 0 from dual order by 2;
--= 0|0
--= 2000|1
--= 1999|2

-- The coordinator reads a table that has no degree of its own.
explain plan for
select /*+ parallel(s 4) */ s.id
from items i join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10001
--~    HASH JOIN
--~     BUFFER SORT
--~      PX RECEIVE
--~       PX SEND BROADCAST :TQ10000
--~        TABLE ACCESS FULL ITEMS
--~     PX BLOCK ITERATOR
--~      TABLE ACCESS FULL SALES
select /*+ parallel(s 4) */ count(*), sum(amount)
from items i join sales s on s.item = i.id;
--= 100000|399997
select process, num_rows from v$pq_tqstat where tq_id = 0 and server_type = 'Producer';
--= QC|8000

-- A filter must promise more than under the native rules.
explain plan for
select /*+ parallel(4) */ s.id
from items i join sales s on s.item = i.id where i.brand < 30;
select * from table(dbms_xplan.display());
--lacks JOIN FILTER
explain plan for
select /*+ parallel(4) */ s.id
from items i join sales s on s.item = i.id where i.brand < 5;
select * from table(dbms_xplan.display());
--has JOIN FILTER USE

-- Popular keys are not spread.
create table visits as
select case when mod(level, 10) < 9 then 42 else mod(level, 2000) + 1 end item from dual connect by level <= 400000;
select /*+ parallel(4) leading(i v) no_swap_join_inputs(v) pq_distribute(v hash hash) */ count(*)
from items i join visits v on v.item = i.id;
--= 400000
select case when max(num_rows) < 200000 then 'even' else 'skewed' end
from v$pq_tqstat where tq_id = 1 and server_type = 'Consumer';
--= skewed

alter session set optimizer_features_enable = '12.1.0.2';
select /*+ parallel(4) leading(i v) no_swap_join_inputs(v) pq_distribute(v hash hash) */ count(*)
from items i join visits v on v.item = i.id;
--= 400000
select case when max(num_rows) < 200000 then 'even' else 'skewed' end
from v$pq_tqstat where tq_id = 1 and server_type = 'Consumer';
--= even

-- 12.1 hashes from 2 x DOP rows. Fewer are broadcast, and the probe side goes round robin.
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_distribute(s hash hash) no_pq_skew(s) */ s.id
from items i join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10002
--~    HASH JOIN BUFFERED
--~     PX RECEIVE
--~      PX SEND HYBRID HASH :TQ10000
--~       STATISTICS COLLECTOR
--~        PX BLOCK ITERATOR
--~         TABLE ACCESS FULL ITEMS
--~     PX RECEIVE
--~      PX SEND HYBRID HASH :TQ10001
--~       PX BLOCK ITERATOR
--~        TABLE ACCESS FULL SALES
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_distribute(s hash hash) no_px_join_filter(s) */
  count(*)
from items i join sales s on s.item = i.id where i.brand = 0 and i.id + i.brand <= 400;
--= 400
select tq_id, sum(num_rows) from v$pq_tqstat where server_type = 'Consumer' group by tq_id order by 1;
--= 0|8
--= 1|100000
--= 2|4
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_distribute(s hash hash) no_px_join_filter(s) */
  count(*)
from items i join sales s on s.item = i.id where i.brand = 0 and i.id + i.brand <= 350;
--= 350
select tq_id, sum(num_rows) from v$pq_tqstat where server_type = 'Consumer' group by tq_id order by 1;
--= 0|28
--= 1|100000
--= 2|4

-- A join whose hashing is reused is a plain HASH.
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_distribute(s hash hash) */ i.id, sum(amount)
from items i join sales s on s.item = i.id group by i.id;
select * from table(dbms_xplan.display());
--lacks HYBRID|STATISTICS COLLECTOR
--lacks :TQ10003

-- A small table is replicated, unless a hint asks for the broadcast.
explain plan for
select /*+ parallel(4) */ s.id
from items i join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--lacks PX RECEIVE
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) no_pq_replicate(s) */ s.id
from items i join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--has PX SEND BROADCAST
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_distribute(s broadcast none) */ s.id
from items i join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--has PX SEND BROADCAST

-- A server reads a table that has no degree of its own.
alter table sales parallel 4;
explain plan for
select s.id from items i join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--has PX SELECTOR
--lacks BUFFER SORT
select count(*), sum(amount) from items i join sales s on s.item = i.id;
--= 100000|399997

-- The hint overrides the parameter. The native rules read every table in parallel.
explain plan for
select /*+ optimizer_features_enable('native') */ s.id
from items i join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--lacks PX SELECTOR
--lacks rules of Oracle
