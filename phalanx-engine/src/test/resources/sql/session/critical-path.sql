--unforced
create table t as select /*+ no_parallel */ level n, mod(level, 10) g from dual connect by level <= 50000;
select /*+ no_parallel */ count(*) from t where g = 1;
--= 5000
select count(*) from v$sql_monitor where sql_text like '%where g = 1' and critical_path_time = cpu_time;
--= 1
select count(*) from v$pq_critical_path;
--= 0

-- Without stealing, every granule, join range and stored part is still read once.
alter session set "_px_work_stealing" = false;
with w as (select /*+ materialize */ n, g from t)
select /*+ parallel(5) */ count(*), sum(a.g) from w a join w b on a.n = b.n;
--= 50000|225000
select distinct kind from v$pq_critical_path order by 1;
--= BARRIER ACTION
--= COORDINATOR
--= PHASE

-- The path is no shorter than an even share of the work, and no longer than all of it.
select count(*) from v$pq_critical_path where critical_path_time > cpu_time;
--= 0
select case when sum(critical_path_time) * 5 >= sum(cpu_time) then 'yes' end from v$pq_critical_path;
--= yes

-- Its parts add up to the coordinator's figure, but for the rounding of each.
select count(*)
from v$sql_monitor m
join (select key, sum(critical_path_time) total, count(*) parts from v$pq_critical_path group by key) p on p.key = m.key
where p.total - m.critical_path_time between 0 and p.parts;
--= 1
