--unforced
create table t as select level n from dual connect by level <= 100;

alter session force parallel query parallel 3;
explain plan for select * from t;
select * from table(dbms_xplan.display());
--has Degree of Parallelism is 3

-- Forcing queries forces writes too, until they have a mode of their own.
explain plan for insert into t select * from t;
select * from table(dbms_xplan.display());
--has (?s)INSERT STATEMENT.*PX COORDINATOR.*LOAD AS SELECT.*Degree of Parallelism is 3
alter session force parallel dml parallel 5;
explain plan for delete from t where n > 50;
select * from table(dbms_xplan.display());
--has (?s)DELETE STATEMENT.*PX COORDINATOR.*DELETE.*Degree of Parallelism is 5
alter session force parallel ddl parallel 2;
explain plan for create table u as select * from t;
select * from table(dbms_xplan.display());
--has (?s)CREATE TABLE STATEMENT.*LOAD AS SELECT.*Degree of Parallelism is 2

-- A hint beats DISABLE for queries. Of a write, it then makes only the query parallel.
alter session disable parallel query;
explain plan for select * from t;
select * from table(dbms_xplan.display());
--lacks PX
explain plan for select /*+ parallel(2) */ * from t;
select * from table(dbms_xplan.display());
--has PX COORDINATOR
alter session disable parallel dml;
explain plan for insert /*+ parallel(2) */ into t select * from t;
select * from table(dbms_xplan.display());
--~ INSERT STATEMENT
--~  LOAD TABLE CONVENTIONAL T
--~   PX COORDINATOR
--~    PX SEND QC (RANDOM) :TQ10000
--~     PX BLOCK ITERATOR
--~      TABLE ACCESS FULL T
--has PDML is disabled in current session
alter session enable parallel dml;
explain plan for insert /*+ parallel(2) */ into t select * from t;
select * from table(dbms_xplan.display());
--has PX COORDINATOR

-- EXPLAIN PLAN ran none of them.
select count(*) from t;
--= 100
select * from u;
--! ORA-00942
