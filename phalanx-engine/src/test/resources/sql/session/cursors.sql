--unforced
select * from table(dbms_xplan.display_cursor());
--= Error: this session has not yet run a statement that has a plan

-- The names that Oracle gives this text.
select * from dual;
select sql_id, hash_value, child_number, executions, rows_processed, px_servers_executions from v$sql;
--= a5ks9fhw2v9s1|942515969|0|1|1|0

create table big as select level id, mod(level, 10) kind from dual connect by level <= 200000;
select * from table(dbms_xplan.display_cursor());
--has CREATE TABLE STATEMENT
select rows_processed from v$sql where sql_text like 'create table big%';
--= 200000

-- One text has a child for each shape of plan.
alter session disable parallel query;
select kind, count(*) from big group by kind;
select kind, count(*) from big group by kind;
select * from table(dbms_xplan.display_cursor(format => 'allstats'));
--has \ASQL_ID  \w{13}, child number 0\n-+\nselect kind, count\(\*\) from big group by kind\n
--has \| Starts \| E-Rows \| A-Rows \|   A-Time   \| Used-Mem \|
--has HASH GROUP BY +\| +\| +2 \| +10 \| +20 \|\d\d:\d\d:\d\d\.\d\d \|
--has BIG +\| +\d+ \| +200K\| +400K\|
alter session force parallel query parallel 3;
select kind, count(*) from big group by kind;
select child_number, executions, rows_processed, px_servers_executions, sign(elapsed_time)
from gv$sql where sql_text like 'select kind%' order by 1;
--= 0|2|20|0|1
--= 1|1|10|3|1

-- Queries on the system do not take the place of the previous statement.
select * from table(dbms_xplan.display_cursor(null, null, 'iostats last'));
--has child number 1
--has PX BLOCK ITERATOR +\| +\| +3 \| +200K\| +200K\|
--lacks Used-Mem
select * from table(dbms_xplan.display_cursor(null, 0, 'allstats last'));
--has BIG +\| +\d+ \| +200K\| +200K\|
--lacks PX
select * from table(dbms_xplan.display_cursor('a5ks9fhw2v9s1'));
--on other
--has FAST DUAL
--lacks Starts
select * from table(dbms_xplan.display_cursor('a5ks9fhw2v9s1', 5));
--= SQL_ID: a5ks9fhw2v9s1, child number: 5 cannot be found
select * from table(dbms_xplan.display_cursor(cursor_child_no => 'first'));
--! ORA-06553

select m.status, m.plan_options, m.plan_object_name, count(distinct m.process_name), sum(m.output_rows)
from v$sql s join v$sql_plan_monitor m on m.sql_id = s.sql_id and m.sql_plan_hash_value = s.plan_hash_value
where s.sql_text like 'select kind%' and s.child_number = 1 and m.plan_operation = 'TABLE ACCESS'
group by m.status, m.plan_options, m.plan_object_name;
--= DONE (ALL ROWS)|FULL|BIG|3|200000
select plan_line_id, plan_parent_id, plan_depth, plan_operation, process_name, output_rows
from v$sql_plan_monitor where sql_id = 'a5ks9fhw2v9s1' order by 1;
--= 0|NULL|0|SELECT STATEMENT|ora|1
--= 1|0|1|FAST DUAL|ora|1

select 1 / (id - 5) from big;
--! ORA-01476
select distinct status from v$sql_plan_monitor join v$sql using (sql_id) where sql_text like 'select 1 /%';
--= DONE (ERROR)

-- The one-step forms.
explain select /*+ no_parallel */ id from big;
--~ SELECT STATEMENT
--~  TABLE ACCESS FULL BIG
explain delete from big;
--has DELETE STATEMENT
explain analyze select * from big a join big b on a.id = b.id;
--has IN-OUT\| PQ Distrib \| A-Rows \|
--has SELECT STATEMENT.* 200K\|\d\d:
--has HASH JOIN.*\d\d \| +\d+[KM] \|
select executions, rows_processed from v$sql where sql_text = 'select * from big a join big b on a.id = b.id';
--= 1|200000
explain analyze select * from user_tables;
--has FIXED TABLE FULL
explain analyze delete from big;
--! ORA-00905
select count(*) from big;
--= 200000

-- A keyword that adds nothing says so.
select * from table(dbms_xplan.display(format => 'basic +projection last adaptive'));
--has PROJECTION adds nothing
--has LAST adds nothing
select * from table(dbms_xplan.display(format => 'allstats'));
--has an explained plan has no statistics

-- What is remembered outlives the table, but holds none of its files.
drop table big;
select * from table(dbms_xplan.display_cursor());
--has TABLE ACCESS FULL +\| BIG

-- A line that spills shows its TEMP.
alter system set pga_aggregate_target = 32M;
select /*+ no_parallel */ count(*) spilled from (select distinct level * 1000003 from dual connect by level <= 5000000);
--= 5000000
select * from table(dbms_xplan.display_cursor(format => 'memstats last'));
--has \| Used-Mem \| Used-Tmp \|
select plan_operation, sign(workarea_max_tempseg), workarea_tempseg
from v$sql_plan_monitor join v$sql using (sql_id) where sql_text like '%spilled%' and workarea_max_tempseg is not null;
--= HASH|1|NULL
