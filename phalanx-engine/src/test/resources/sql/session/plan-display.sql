--unforced
select * from table(dbms_xplan.display());
--columns PLAN_TABLE_OUTPUT
--= Error: cannot fetch last explain plan from PLAN_TABLE

create table small as select level id from dual connect by level <= 10;
create table big as select level id, mod(level, 1000) small_id from dual connect by level <= 200000;

explain plan set statement_id = 'scan' for select /*+ no_parallel */ id from big;
select * from table(dbms_xplan.display());
--has \APlan hash value: \d+\n \n-+\n
--has \| Id  \| Operation          \| Name \| Rows  \| Bytes \| Cost \(%CPU\)\| Time     \|\n
--has \|   1 \|  TABLE ACCESS FULL \| BIG  \|   200K\| +\d+K\| +\d+ \(100\)\| 00:00:01 \|\n
--lacks Predicate

explain plan for select /*+ parallel(2) */ id from big where small_id = 7;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10000
--~    PX BLOCK ITERATOR
--~     TABLE ACCESS FULL BIG
--has \|    TQ  \|IN-OUT\| PQ Distrib \|
--has \|\*  4 \|.*\|  Q1,00 \| PCWP \|
--has \n   4 - filter\(.*SMALL_ID.*7\)
--has \nNote\n-----\n   - Degree of Parallelism is 2 because of hint

-- Formats.
select * from dbms_xplan.display(format => 'basic');
--has \| Name     \|\n
--lacks \*|Predicate|Note
select * from table(dbms_xplan.display(null, null, 'BASIC +rows, +parallel'));
--has \| Rows  \|    TQ  \|
select * from table(dbms_xplan.display('plan_table', format => 'serial -bytes -cost -note'));
--has \| Rows  \|\n
--has Predicate
--lacks Note
select * from table(dbms_xplan.display(format => 'all -projection'));
--has (?s)Cost.*PQ Distrib.*Predicate.*Note
select * from table(dbms_xplan.display(format => 'tipical'));
--! ORA-20000
--! TIPICAL
select * from table(dbms_xplan.display(style => 'basic'));
--! ORA-06553
select * from table(dbms_xplan.display('my_plans'));
--! ORA-00942

-- Plans are found by their statement id, and belong to their session.
select * from table(dbms_xplan.display(statement_id => 'scan'));
--~ SELECT STATEMENT
--~  TABLE ACCESS FULL BIG
select * from table(dbms_xplan.display(statement_id => 'scan'));
--on other
--= Error: cannot fetch plan for statement_id 'scan'

-- The hash value follows the shape, not the literals.
explain plan set statement_id = 'other literal' for select /*+ no_parallel */ id from big where id > 5;
explain plan for select /*+ no_parallel */ id from big order by id;
select count(*), count(distinct plan_table_output) from (
  select * from table(dbms_xplan.display(null, 'scan')) union all
  select * from table(dbms_xplan.display(null, 'other literal')) union all
  select * from table(dbms_xplan.display()))
where plan_table_output like 'Plan hash%';
--= 3|2

-- A placeholder needs a value only if the plan depends on it.
explain plan for select id from big fetch first :wanted rows only;
--! ORA-01008
--! line 1, column 49

explain plan for select /*+ parallel(2) */ count(*) from small s join big b on b.small_id = s.id;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  SORT AGGREGATE
--~   PX COORDINATOR
--~    PX SEND QC (RANDOM) :TQ10001
--~     SORT AGGREGATE
--~      HASH JOIN
--~       JOIN FILTER CREATE :BF0000
--~        PX RECEIVE
--~         PX SEND BROADCAST :TQ10000
--~          PX BLOCK ITERATOR
--~           TABLE ACCESS FULL SMALL
--~       JOIN FILTER USE :BF0000
--~        PX BLOCK ITERATOR
--~         TABLE ACCESS FULL BIG
--has Q1,00 \| P->P \| BROADCAST
--has 5 - access\(

-- Joins are named by the side that is built.
alter session disable parallel query;
explain plan for select * from small s left join big b on b.small_id = s.id;
select * from table(dbms_xplan.display());
--has HASH JOIN OUTER
explain plan for select * from big b left join small s on b.small_id = s.id;
select * from table(dbms_xplan.display());
--has HASH JOIN RIGHT OUTER
explain plan for select * from big where small_id in (select id from small);
select * from table(dbms_xplan.display());
--has HASH JOIN RIGHT SEMI
explain plan for select * from small a join small b on a.id < b.id;
select * from table(dbms_xplan.display());
--has NESTED LOOPS

explain plan for select distinct small_id from big order by 1 fetch first 3 rows only;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  COUNT STOPKEY
--~   SORT ORDER BY STOPKEY
--~    HASH UNIQUE
--~     TABLE ACCESS FULL BIG

explain plan for select dummy from dual union all select name from v$parameter;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  UNION-ALL
--~   FAST DUAL
--~   FIXED TABLE FULL V$PARAMETER

explain plan for with g as (select small_id, count(*) n from big group by small_id) select * from g a join g b on a.n = b.small_id;
select * from table(dbms_xplan.display());
--has (?s)TEMP TABLE TRANSFORMATION.*LOAD AS SELECT +\| SYS_TEMP_0.*TABLE ACCESS FULL +\| SYS_TEMP_0

explain plan for commit;
--! ORA-00905
