create table l (k integer, v integer);
insert into l values (1, 10), (2, 20), (2, 21), (5, 50), (null, 90);
create table r (k number(3, 1), w integer);
insert into r values (2, 200), (7.5, 700), (null, 900);
create table one as select 1 x from dual;

-- Both inputs serial, joined by one process that then feeds servers.
select /*+ leading(a b) no_parallel(a) no_parallel(b) */ count(*), sum(v), sum(w)
from l a join r b on a.k = b.k, one;
--= 2|41|400
select /*+ leading(a b) no_parallel(a) no_parallel(b) */ count(*), sum(v), sum(w)
from l a left join r b on a.k = b.k, one;
--= 5|191|400
select /*+ leading(a b) no_parallel(a) no_parallel(b) */ count(*), sum(v), sum(w)
from l a full join r b on a.k = b.k, one;
--= 7|191|2000
select /*+ leading(a b@q) no_parallel(a) no_parallel(b@q) */ sum(v)
from one, l a where not exists (select /*+ qb_name(q) */ 1 from r b where b.k = a.k);
--= 150

-- A serial build side.
select /*+ leading(a b) no_parallel(a) no_swap_join_inputs(b) */ count(*), sum(v), sum(w)
from l a join r b on a.k = b.k, one;
--= 2|41|400
select /*+ leading(a b) no_parallel(a) no_swap_join_inputs(b) */ count(*), sum(v), sum(w)
from l a left join r b on a.k = b.k, one;
--= 5|191|400
select /*+ leading(a b) no_parallel(a) no_swap_join_inputs(b) */ count(*), sum(v), sum(w)
from l a full join r b on a.k = b.k, one;
--= 7|191|2000
select /*+ leading(a b@q) no_parallel(a) no_swap_join_inputs(b@q) */ sum(v)
from one, l a where not exists (select /*+ qb_name(q) */ 1 from r b where b.k = a.k);
--= 150

-- A serial probe side under hashing.
select /*+ leading(a b) no_parallel(a) swap_join_inputs(b) pq_distribute(b hash hash) */ count(*), sum(v), sum(w)
from l a join r b on a.k = b.k, one;
--= 2|41|400
select /*+ leading(a b) no_parallel(a) swap_join_inputs(b) pq_distribute(b hash hash) */ count(*), sum(v), sum(w)
from l a left join r b on a.k = b.k, one;
--= 5|191|400
select /*+ leading(a b) no_parallel(a) swap_join_inputs(b) pq_distribute(b hash hash) */ count(*), sum(v), sum(w)
from l a full join r b on a.k = b.k, one;
--= 7|191|2000
select /*+ leading(a b@q) no_parallel(a) swap_join_inputs(b@q) pq_distribute(b@q hash hash) */ sum(v)
from one, l a where not exists (select /*+ qb_name(q) */ 1 from r b where b.k = a.k);
--= 150

-- Replication, which the joins that cannot use it decline.
select /*+ leading(a b) swap_join_inputs(b) pq_replicate(b) */ count(*), sum(v), sum(w)
from l a join r b on a.k = b.k, one;
--= 2|41|400
select /*+ leading(a b) swap_join_inputs(b) pq_replicate(b) */ count(*), sum(v), sum(w)
from l a left join r b on a.k = b.k, one;
--= 5|191|400
select /*+ leading(a b) swap_join_inputs(b) pq_replicate(b) */ count(*), sum(v), sum(w)
from l a full join r b on a.k = b.k, one;
--= 7|191|2000
select /*+ leading(a b@q) swap_join_inputs(b@q) pq_replicate(b@q) */ sum(v)
from one, l a where not exists (select /*+ qb_name(q) */ 1 from r b where b.k = a.k);
--= 150

-- A merge join whose probe side is broadcast.
select /*+ leading(a b) use_merge(b) no_swap_join_inputs(b) pq_distribute(b none broadcast) */ count(*), sum(v), sum(w)
from l a join r b on a.k = b.k, one;
--= 2|41|400
select /*+ leading(a b) use_merge(b) no_swap_join_inputs(b) pq_distribute(b none broadcast) */ count(*), sum(v), sum(w)
from l a left join r b on a.k = b.k, one;
--= 5|191|400
select /*+ leading(a b) use_merge(b) no_swap_join_inputs(b) pq_distribute(b none broadcast) */ count(*), sum(v), sum(w)
from l a full join r b on a.k = b.k, one;
--= 7|191|2000
select /*+ leading(a b@q) use_merge(b@q) no_swap_join_inputs(b@q) pq_distribute(b@q none broadcast) */ sum(v)
from one, l a where not exists (select /*+ qb_name(q) */ 1 from r b where b.k = a.k);
--= 150

-- Nested loops.
select /*+ leading(a b) use_nl(b) */ count(*), sum(v), sum(w)
from l a join r b on a.k = b.k, one;
--= 2|41|400
select /*+ leading(a b) use_nl(b) */ count(*), sum(v), sum(w)
from l a left join r b on a.k = b.k, one;
--= 5|191|400
select /*+ leading(a b) use_nl(b) */ count(*), sum(v), sum(w)
from l a full join r b on a.k = b.k, one;
--= 7|191|2000
select /*+ leading(a b@q) use_nl(b@q) */ sum(v)
from one, l a where not exists (select /*+ qb_name(q) */ 1 from r b where b.k = a.k);
--= 150
