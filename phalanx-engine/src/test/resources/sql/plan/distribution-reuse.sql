--unforced
create table shops as select level id, mod(level, 10) region from dual connect by level <= 100;
create table items as select level id, mod(level, 50) brand from dual connect by level <= 2000;
create table sales as
select level id, mod(level, 100) + 1 shop, mod(level * 7, 2000) + 1 item, mod(level, 9) amount
from dual connect by level <= 100000;

-- A grouping reuses the hashing of a hinted join, by the key of either side.
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_distribute(s hash hash) */ i.id, sum(amount)
from items i join sales s on s.item = i.id group by i.id;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10002
--~    HASH GROUP BY
--~     HASH JOIN
--~      PX RECEIVE
--~       PX SEND HASH :TQ10000
--~        PX BLOCK ITERATOR
--~         TABLE ACCESS FULL ITEMS
--~      PX RECEIVE
--~       PX SEND HASH :TQ10001
--~        PX BLOCK ITERATOR
--~         TABLE ACCESS FULL SALES
create table visits as
select case when mod(level, 10) < 9 then 42 else mod(level, 2000) + 1 end item from dual connect by level <= 400000;

-- The join then spreads no key, which would split its group.
select count(*), max(n) from (
  select /*+ parallel(4) leading(i v) no_swap_join_inputs(v) pq_distribute(v hash hash) */ v.item, count(*) n
  from items i join visits v on v.item = i.id group by v.item);
--= 201|360000
select tq_id, sum(num_rows) from v$pq_tqstat where server_type = 'Consumer' group by tq_id order by 1;
--= 0|2000
--= 1|400000
--= 2|4

-- PQ_SKEW and GBY_PUSHDOWN each keep the join free to spread keys, so the groups are sent.
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_distribute(s hash hash) pq_skew(s) */
  i.id, sum(amount)
from items i join sales s on s.item = i.id group by i.id;
select * from table(dbms_xplan.display());
--has :TQ10003
--lacks Unused
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_distribute(s hash hash) gby_pushdown */
  i.id, sum(amount)
from items i join sales s on s.item = i.id group by i.id;
select * from table(dbms_xplan.display());
--has :TQ10003
--lacks Unused

-- Any server may emit an unmatched build row.
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_distribute(s hash hash) */ i.id, sum(amount)
from items i left join sales s on s.item = i.id group by i.id;
select * from table(dbms_xplan.display());
--has HASH JOIN OUTER
--has :TQ10003

-- A second join on the same key sends only its new table.
explain plan for
select /*+ parallel(4) leading(i s j) no_swap_join_inputs(s) swap_join_inputs(j) pq_distribute(s hash hash) pq_distribute(j hash hash) */
  s.id, j.brand
from items i join sales s on s.item = i.id join items j on j.id = i.id;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10003
--~    HASH JOIN
--~     PX RECEIVE
--~      PX SEND HASH :TQ10000
--~       PX BLOCK ITERATOR
--~        TABLE ACCESS FULL ITEMS
--~     HASH JOIN
--~      PX RECEIVE
--~       PX SEND HASH :TQ10001
--~        PX BLOCK ITERATOR
--~         TABLE ACCESS FULL ITEMS
--~      PX RECEIVE
--~       PX SEND HASH :TQ10002
--~        PX BLOCK ITERATOR
--~         TABLE ACCESS FULL SALES
select /*+ parallel(4) leading(i s j) no_swap_join_inputs(s) swap_join_inputs(j) pq_distribute(s hash hash) pq_distribute(j hash hash) */
  count(*), sum(amount)
from items i join sales s on s.item = i.id join items j on j.id = i.id;
--= 100000|399997
select tq_id, sum(num_rows) from v$pq_tqstat where server_type = 'Consumer' group by tq_id order by 1;
--= 0|2000
--= 1|2000
--= 2|100000
--= 3|4

-- Part of the key is enough.
select /*+ parallel(4) leading(i t) no_swap_join_inputs(t) pq_distribute(t hash hash) no_px_join_filter(t) */
  count(*)
from items i join (select item, count(*) n from sales group by item) t on t.item = i.id and t.n = i.brand + 1;
--= 40
select count(distinct tq_id) from v$pq_tqstat;
--= 3

-- NONE NONE is obeyed where both inputs are in place.
explain plan for
select /*+ parallel(4) leading(a b) pq_distribute(b none none) */ a.n, b.n
from (select item, count(*) n from sales group by item) a join (select id, sum(brand) n from items group by id) b on b.id = a.item;
select * from table(dbms_xplan.display());
--has QC \(RANDOM\) *\| :TQ10002
--lacks Unused

-- Hints decide whether each server groups its own rows first.
select /*+ parallel(4) no_gby_pushdown */ count(*)
from sales where shop < 3 group by shop;
--= 1000
--= 1000
select tq_id, sum(num_rows) from v$pq_tqstat where server_type = 'Consumer' group by tq_id order by 1;
--= 0|2000
--= 1|2
explain plan for
select /*+ parallel(4) gby_pushdown */ id, sum(amount)
from sales group by id;
select * from table(dbms_xplan.display());
--has (?s)HASH GROUP BY.*PX SEND HASH.*HASH GROUP BY
