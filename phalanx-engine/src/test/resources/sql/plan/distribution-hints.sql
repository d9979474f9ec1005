--unforced
create table shops as select level id, mod(level, 10) region from dual connect by level <= 100;
create table items as select level id, mod(level, 50) brand from dual connect by level <= 2000;
create table sales as
select level id, mod(level, 100) + 1 shop, mod(level * 7, 2000) + 1 item, mod(level, 9) amount
from dual connect by level <= 100000;

-- Hints on distribution that cannot be followed say why.
explain plan for
select /*+ no_parallel leading(i s) pq_distribute(s hash hash) pq_skew(s) pq_replicate(s) gby_pushdown */
  i.id, count(*)
from items i join sales s on s.item = i.id group by i.id;
select * from table(dbms_xplan.display());
--has (?i)U -\s+pq_distribute.*/ .*serial
--has (?i)U -\s+pq_skew.*/ .*serial
--has (?i)U -\s+pq_replicate.*/ .*serial
--has (?i)U -\s+gby_pushdown.*/ .*serial
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_distribute(s hash hash) px_join_filter(s) */
  count(*)
from items i join sales s on s.item < i.id;
select * from table(dbms_xplan.display());
--has (?i)U -\s+pq_distribute.*/ .*no equality
--has (?i)U -\s+px_join_filter.*/ .*no equality
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_distribute(s none none) */ s.id
from items i join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--has (?i)U -\s+pq_distribute.*/ .*not both distributed
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_replicate(s) */ s.id
from items i left join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--has (?i)U -\s+pq_replicate.*/ .*on every server
--has PX SEND BROADCAST
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_replicate(s) */ s.id
from (select id, count(*) n from items group by id) i join sales s on s.item = i.id + i.n;
select * from table(dbms_xplan.display());
--has (?i)U -\s+pq_replicate.*/ .*scan of one table
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_distribute(s hash hash) pq_replicate(s) */ s.id
from items i join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--has (?i)U -\s+pq_replicate.*/ .*replaces a broadcast
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_skew(s) */ s.id
from items i join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--has (?i)U -\s+pq_skew.*/ .*not sent by hash
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_distribute(s hash hash) pq_skew(s) optimizer_features_enable('11.2') */
  s.id
from items i join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--has (?i)U -\s+pq_skew.*/ .*11.2
explain plan for
select /*+ optimizer_features_enable('19.1.0') */ id
from items;
select * from table(dbms_xplan.display());
--has (?i)U -\s+optimizer_features_enable.*/ .*native, 12.1 or 11.2
explain plan for
select /*+ parallel(4) no_gby_pushdown */ sum(amount)
from sales;
select * from table(dbms_xplan.display());
--has (?i)U -\s+no_gby_pushdown.*/ .*without GROUP BY
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) pq_distribute(s hash hash) no_pq_skew(s) gby_pushdown */
  i.id, count(*)
from items i join sales s on s.item = i.id group by i.id;
select * from table(dbms_xplan.display());
--has (?i)U -\s+gby_pushdown.*/ .*in one place already

-- A join filter can be forced or forbidden, where it loses no row.
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) px_join_filter(s) */ s.id
from items i join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--has JOIN FILTER USE
--lacks Unused
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) no_px_join_filter(s) */ s.id
from items i join sales s on s.item = i.id where i.brand < 5;
select * from table(dbms_xplan.display());
--lacks JOIN FILTER
--lacks Unused
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) px_join_filter(s) */ s.id
from items i right join sales s on s.item = i.id;
select * from table(dbms_xplan.display());
--lacks JOIN FILTER
--has (?i)U -\s+px_join_filter.*/ .*without a match
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) px_join_filter(s) */ s.id
from items i join sales s on s.item + s.shop = i.id;
select * from table(dbms_xplan.display());
--has (?i)U -\s+px_join_filter.*/ .*unchanged

-- Unasked, a filter that seems useless is tried only if the estimate is a guess.
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) */ s.id
from items i join sales s on s.item = i.id where i.brand <> 7;
select * from table(dbms_xplan.display());
--lacks JOIN FILTER
explain plan for
select /*+ parallel(4) leading(i s) no_swap_join_inputs(s) */ s.id
from items i join sales s on s.item = i.id where mod(i.brand, 20) <> 7;
select * from table(dbms_xplan.display());
--has JOIN FILTER USE
