--unforced
-- An index is built by a plan, a segment at a time.
create table t as select /*+ parallel(2) */ mod(level * 7919, 300007) n, 'row ' || level s from dual connect by level <= 300000;
explain plan for create index t_n on t (n) parallel 2;
select * from table(dbms_xplan.display());
--~ CREATE INDEX STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10000
--~    INDEX BUILD NON UNIQUE T_N
--~     SORT CREATE INDEX
--~      PX BLOCK ITERATOR
--~       TABLE ACCESS FULL T
create unique index t_n on t (n) parallel 2;
select count(*) from v$pq_tqstat where server_type = 'Producer';
--= 2

-- Short of memory, a segment's keys become several runs. The coordinator can build too.
alter session set "_work_area_limit" = 0;
alter session disable parallel ddl;
create unique index t_s on t (s) parallel 2;
select /*+ index(t t_s) */ count(*) from t where s between 'row 2' and 'row 3';
--= 111112
insert /*+ enable_parallel_dml parallel(2) */ into t select n + 300007, case when s = 'row 299999' then s else s || '.' end from t;
--! (S) = ('row 299999')
select /*+ index(t t_n) */ s from t where n = 7919;
--reopen
--= row 1
