--unforced
--large
create table t as
select level * 100003 r, 'text ' || level s from dual connect by level <= 100000;
alter system set pga_aggregate_target = 4M;

-- The filters of all the joins are held at once, and must leave room for the tables.
select /*+ parallel(2) leading(a b c d e f)
  swap_join_inputs(b) swap_join_inputs(c) swap_join_inputs(d) swap_join_inputs(e) swap_join_inputs(f)
  px_join_filter(b) px_join_filter(c) px_join_filter(d) px_join_filter(e) px_join_filter(f) */ count(*)
from t a
join t b on a.r = b.r and a.s = b.s
join t c on a.r = c.r and a.s = c.s
join t d on a.r = d.r and a.s = d.s
join t e on a.r = e.r and a.s = e.s
join t f on a.r = f.r and a.s = f.s;
--= 100000
