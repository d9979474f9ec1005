--unforced
create table t as select /*+ no_parallel */ level n, mod(level, 10) g from dual connect by level <= 1000;
select * from v$pq_tqstat;
--columns DFO_NUMBER|TQ_ID|SERVER_TYPE|NUM_ROWS|BYTES|OPEN_TIME|AVG_LATENCY|WAITS|TIMEOUTS|PROCESS|INSTANCE|CON_ID
--count 0

select /*+ parallel(3) */ n from t order by n;
--count 1000
select tq_id, server_type, count(*), sum(num_rows) from v$pq_tqstat where server_type <> 'Ranger' group by tq_id, server_type order by 1, 2 desc;
--= 0|Producer|3|1000
--= 0|Consumer|3|1000
--= 1|Producer|3|1000
--= 1|Consumer|1|1000
select tq_id from gv$pq_tqstat where server_type = 'Ranger' and inst_id = 1;
--= 0

-- Serial statements leave it, and other sessions do not see it.
select /*+ no_parallel */ count(*) from t;
alter session force parallel query parallel 2;
select max(tq_id) from v$pq_tqstat;
--= 1
select count(*) from v$pq_tqstat;
--on other
--= 0

-- The next parallel statement replaces it, whether it reads or writes.
select n from t where g = 0;
select tq_id, process, num_rows from v$pq_tqstat where server_type = 'Consumer';
--= 0|QC|100
create /*+ parallel(5) */ table u as select * from t;
select count(*) from v$pq_tqstat where server_type = 'Producer';
--= 5
