--unforced
--large
create table wide as
select level id, 7 k, rpad('x' || level, 2000, 'y') s from dual connect by level <= 20000;
create table few as select level id, level + 6 k from dual connect by level <= 100;
alter system set pga_aggregate_target = 16M;

-- One key is larger than the budget, and so is one batch from each server.
select /*+ parallel(32) leading(w f) pq_distribute(f broadcast none) */
  count(*), max(length(w.s || f.id))
from wide w join few f on w.k = f.k;
--= 20000|2001

select /*+ parallel(32) leading(w f) use_nl(f) pq_distribute(f broadcast none) */
  count(*), max(length(w.s || f.id))
from wide w join few f on w.k + f.k < 15;
--= 20000|2001
