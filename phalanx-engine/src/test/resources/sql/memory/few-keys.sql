--unforced
--large
create table t as
select level id, mod(level, 120) k, rpad('x' || level, 8000, 'y') s from dual connect by level <= 2048;
alter system set pga_aggregate_target = 4M;

-- The first rows fill a table with a slot per key. The next batch bypasses it, and outnumbers its slots.
select /*+ noparallel */ count(*), sum(n), max(length(m))
from (select k, count(*) n, max(s) m from t where id <= 110 or id > 1024 group by k);
--= 120|1134|8000
