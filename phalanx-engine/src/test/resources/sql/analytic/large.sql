--large
create table t as select level id from dual connect by level <= 200000;

-- Frames of many blocks and servers. The ordered rows are more than a queue holds at once.
select count(*), sum(case when low = greatest(1, id - 50000) and total = id * (id + 1) / 2 and id = rownum then 1 end)
from (select id, min(id) over (order by id rows 50000 preceding) low, sum(id) over (order by id) total from t order by id);
--= 200000|200000

select median(id), percentile_disc(0.9) within group (order by id) from t;
--= 100000.5|180000
