--unforced
create table shops as select level id, mod(level, 10) region from dual connect by level <= 100;
create table items as select level id, mod(level, 50) brand from dual connect by level <= 2000;
create table sales as
select level id, mod(level, 100) + 1 shop, mod(level * 7, 2000) + 1 item, mod(level, 9) amount
from dual connect by level <= 100000;
alter session set parallel_broadcast_limit = 8K;

-- A table that cannot reach the limit is broadcast outright, and a whole table past it is hashed.
explain plan for
select /*+ parallel(4) */ s.id
from shops h join sales s on s.shop = h.id;
select * from table(dbms_xplan.display());
--has PX SEND BROADCAST
--lacks HYBRID
explain plan for
select /*+ parallel(4) */ s.id
from items i join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--has PX SEND HASH
--lacks HYBRID

-- A CARDINALITY hint disputes the count.
explain plan for
select /*+ parallel(4) cardinality(h 5000) */ s.id
from shops h join sales s on s.shop = h.id;
select * from table(dbms_xplan.display());
--has HYBRID HASH

-- What a condition leaves is only estimated, so the run decides.
explain plan for
select /*+ parallel(4) */ s.id
from items i join sales s on s.item = i.id where i.brand < 5;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10002
--~    HASH JOIN
--~     JOIN FILTER CREATE :BF0000
--~      PX RECEIVE
--~       PX SEND HYBRID HASH :TQ10000
--~        STATISTICS COLLECTOR
--~         PX BLOCK ITERATOR
--~          TABLE ACCESS FULL ITEMS
--~     PX RECEIVE
--~      PX SEND HYBRID HASH :TQ10001
--~       JOIN FILTER USE :BF0000
--~        PX BLOCK ITERATOR
--~         TABLE ACCESS FULL SALES

-- Few rows are broadcast, and the probe side is not sent.
select /*+ parallel(4) */ count(*)
from items i join sales s on s.item = i.id where i.brand < 5;
--= 10000
select tq_id, sum(num_rows) from v$pq_tqstat where server_type = 'Consumer' group by tq_id order by 1;
--= 0|800
--= 1|0
--= 2|4

-- Many are hashed.
select /*+ parallel(4) */ count(*)
from items i join sales s on s.item = i.id where i.brand < 45;
--= 90000
select tq_id, sum(num_rows) from v$pq_tqstat where server_type = 'Consumer' group by tq_id order by 1;
--= 0|1800
--= 1|100000
--= 2|4

-- A merge join adapts too.
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) use_merge(s) */ count(*)
from items i join sales s on s.item = i.id where i.brand < 5;
select * from table(dbms_xplan.display());
--has MERGE JOIN
--has HYBRID HASH
--has JOIN FILTER USE
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) use_merge(s) */ count(*)
from items i join sales s on s.item = i.id where i.brand < 5;
--= 10000

-- A serial probe side cannot stay where it is.
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) no_parallel(s) */ count(*)
from items i join sales s on s.item = i.id where i.brand < 5;
--= 10000
select tq_id, sum(num_rows) from v$pq_tqstat where server_type = 'Consumer' group by tq_id order by 1;
--= 0|800
--= 1|10000
--= 2|4

-- A grouping on the key does not cost the join its choice.
explain plan for
select /*+ parallel(4) */ i.id, count(*)
from items i join sales s on s.item = i.id where i.brand < 5 group by i.id;
select * from table(dbms_xplan.display());
--has HYBRID HASH
--has :TQ10003
