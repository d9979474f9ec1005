--unforced
create table s as select level n from dual connect by level <= 200000;
create table t (n number, m number);

explain plan for update /*+ parallel(2) */ s set n = n + 1 where n > 5;
select * from table(dbms_xplan.display());
--~ UPDATE STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10000
--~    UPDATE S
--~     PX BLOCK ITERATOR
--~      TABLE ACCESS FULL S
explain plan for merge /*+ parallel(t 3) use_merge(t) leading(s t) */ into t using s on (t.n = s.n) when matched then update set m = 1;
select * from table(dbms_xplan.display(format => '+outline'));
--has (?s)MERGE STATEMENT.*PX COORDINATOR.*MERGE +\| T .*MERGE JOIN.*"T"@"MRG\$1".*Degree of Parallelism is 3

-- Large writes are parallel unasked, and small ones are not.
alter system set cpu_count = 4;
explain plan for create table u as select level n from dual connect by level <= 5000000;
select * from table(dbms_xplan.display());
--has (?s)PX COORDINATOR.*LOAD AS SELECT.*Computed Degree of Parallelism is 4
--lacks ROUND-ROBIN
explain plan for insert into t values (1, 2);
select * from table(dbms_xplan.display());
--has LOAD TABLE CONVENTIONAL
--lacks PX

-- Many rows on one server are dealt out again, unless their order is wanted.
insert /*+ parallel(4) */ into t select rownum, n from s;
select * from table(dbms_xplan.display_cursor());
--has (?s)LOAD AS SELECT.*PX SEND ROUND-ROBIN.*PX SEND 1 SLAVE
select count(distinct n), max(n), count(distinct m) from t;
--= 200000|200000|200000
create /*+ parallel(4) pq_distribute(sorted random) */ table sorted as select n from s order by n desc;
select * from table(dbms_xplan.display_cursor());
--has to keep their order
--lacks ROUND-ROBIN
select /*+ no_parallel */ count(*) from (select n, rownum r from sorted) where n + r = 200001;
--= 200000

explain plan for insert /*+ parallel(4) pq_distribute(t none) */ into t select rownum, n from s;
select * from table(dbms_xplan.display(format => '+outline'));
--has PQ_DISTRIBUTE\(@"INS\$1" "T"@"INS\$1" NONE\)
--lacks ROUND-ROBIN
--lacks U -
explain plan for insert /*+ parallel(4) pq_distribute(@"INS$1" "T"@"INS$1" random_local) */ into t select n, n from s;
select * from table(dbms_xplan.display(format => '+outline'));
--has (?s)LOAD AS SELECT.*PX SEND ROUND-ROBIN.*"T"@"INS\$1" RANDOM\)
explain plan for create /*+ parallel(4) pq_distribute(u random) */ table u as select * from s;
select * from table(dbms_xplan.display());
--has (?s)LOAD AS SELECT.*PX SEND ROUND-ROBIN
explain plan for insert /*+ parallel(4) pq_distribute(t partition) pq_distribute(s random) */ into t select n, n from s;
select * from table(dbms_xplan.display());
--has pool their rows by partition
--has one distribution is for the table that a statement loads

explain plan for insert /*+ append */ into t values (1, 2);
select * from table(dbms_xplan.display(format => '+outline'));
--has (?s)LOAD AS SELECT.*APPEND
--lacks U -
explain plan for delete /*+ append */ from t;
select * from table(dbms_xplan.display());
--has the statement is not an INSERT
insert /*+ noappend parallel(2) */ into t select n, n from s;
select * from table(dbms_xplan.display_cursor());
--has (?s)LOAD TABLE CONVENTIONAL.*PX COORDINATOR

-- A hint decides for its statement whether DML is parallel, whatever the session says.
update /*+ disable_parallel_dml parallel(2) */ t set m = 0;
select * from table(dbms_xplan.display_cursor());
--has (?s)UPDATE +\| T .*PX COORDINATOR.*PDML is disabled because of hint
select count(*), sum(m) from t;
--= 400000|0
alter session disable parallel dml;
explain plan for delete /*+ enable_parallel_dml parallel(2) */ from t;
select * from table(dbms_xplan.display(format => '+outline'));
--has (?s)PX COORDINATOR.*DELETE +\| T .*ENABLE_PARALLEL_DML
--lacks PDML is disabled
alter session disable parallel ddl;
create /*+ parallel(2) */ table u as select n from s order by n;
select * from table(dbms_xplan.display_cursor());
--has (?s)LOAD AS SELECT.*PX COORDINATOR.*PDDL is disabled in current session
