-- Which way a table is reached, and what the plan says of it.
--unforced
create table child as
select n id, mod(n * 7, 5000) parent, mod(n, 3) kind, 'name ' || n name, nullif(mod(n, 10), 0) tenth
from (select level n from dual connect by level <= 100000);
create table parent as select level - 1 id, mod(level, 50) region from dual connect by level <= 5100;
create unique index child_id on child (id);
create index child_parent on child (parent, kind);
create index child_name on child (name);

select /*+ parallel(4) */ name from child where id = 77 and kind = 2;
--= name 77
select * from table(dbms_xplan.display_cursor());
--~ SELECT STATEMENT
--~  TABLE ACCESS BY INDEX ROWID CHILD
--~   INDEX UNIQUE SCAN CHILD_ID
--has 1 - filter\("CHILD"."KIND"=2\)
--has 2 - access\("CHILD"."ID"=77\)

select count(nullif(name, 'x')) from child where parent in (3, 4, 4.5) and kind > 0;
--= 27
select * from table(dbms_xplan.display_cursor(format => 'allstats last'));
--has (?s)INLIST ITERATOR.*BY INDEX ROWID.*INDEX RANGE SCAN *\| CHILD_PARENT *\| *3 \|.*\| *27 \|

select count(*) from child where name like 'name 777_';
--= 10
select * from table(dbms_xplan.display_cursor());
--has INDEX RANGE SCAN *\| CHILD_NAME
--lacks TABLE ACCESS

-- Values may be binds or formulas, and a subquery may be looked up.
explain plan for select * from child where id = :key;
select * from table(dbms_xplan.display());
--has INDEX UNIQUE SCAN
select count(tenth) from child where parent <= 3 + trunc(sysdate) - trunc(sysdate);
--= 60
select * from table(dbms_xplan.display_cursor());
--has INDEX RANGE SCAN
select count(*) from child where kind = 9 and id = 1 / 0;
--= 0
select (select upper(b.name) from child b where b.id = a.id + 1) from child a where a.id = 7;
--= NAME 8
select * from table(dbms_xplan.display_cursor());
--lacks TABLE ACCESS FULL

-- A wide range is scanned.
explain plan for select sum(tenth) from child where parent < 2000;
select * from table(dbms_xplan.display());
--lacks INDEX
explain plan for select /*+ no_index(c child_id) */ * from child c where id = 1;
select * from table(dbms_xplan.display());
--has TABLE ACCESS FULL
explain plan for select /*+ index(c (parent)) */ * from child c;
select * from table(dbms_xplan.display(format => '+outline'));
--has INDEX FULL SCAN
--has INDEX\(@"SEL\$1" "C"@"SEL\$1" "CHILD_PARENT"\)
explain plan for select /*+ index_ffs(c child_parent) parallel_index(c child_parent 3) */ sum(kind) from child c;
select * from table(dbms_xplan.display());
--has (?s)PX BLOCK ITERATOR.*INDEX FAST FULL SCAN.*Parallelism is 3
explain plan for select /*+ index_ffs(c child_parent) */ max(name) from child c;
select * from table(dbms_xplan.display());
--has lacks a column
explain plan for update child set tenth = 1 where id = 5;
select * from table(dbms_xplan.display());
--has INDEX UNIQUE SCAN
explain plan for select * from child where rowid = 'AAAAAAAAAAAAAAAAAA';
select * from table(dbms_xplan.display());
--has TABLE ACCESS BY USER ROWID

-- The directory of an index knows a popular value.
create table skewed as select case when level > 2000 then 0 else level end k, level v from dual connect by level <= 100000;
create index skewed_k on skewed (k);
explain plan for select sum(v) from skewed where k = 0;
select * from table(dbms_xplan.display());
--lacks INDEX

-- Loops that were chosen on an estimate adapt, and hinted ones do not.
select /*+ cardinality(p 1) */ count(nullif(c.name, 'x')) from parent p join child c on c.parent = p.id where sqrt(p.id) < 1.5;
--= 60
select * from table(dbms_xplan.display_cursor());
--~ SELECT STATEMENT
--~  SORT AGGREGATE
--~   NESTED LOOPS
--~    STATISTICS COLLECTOR
--~     TABLE ACCESS FULL PARENT
--~    TABLE ACCESS BY INDEX ROWID CHILD
--~     INDEX RANGE SCAN CHILD_PARENT
--has resolved to NESTED LOOPS: the driving side had 3 rows
select /*+ cardinality(p 1) */ count(nullif(c.name, 'x')) from parent p join child c on c.parent = p.id;
--= 100000
select * from table(dbms_xplan.display_cursor());
--has (?s)HASH JOIN.*STATISTICS COLLECTOR.*TABLE ACCESS FULL *\| CHILD
--lacks NESTED LOOPS
--has resolved to HASH JOIN: the driving side had 5100 rows
select /*+ cardinality(p 1) */ count(nullif(c.name, 'x')) from parent p join child c on c.parent = p.id;
--= 100000
select * from table(dbms_xplan.display_cursor(format => '+adaptive +outline'));
--has \|- +\d+ \| +NESTED LOOPS
--has ADAPTIVE_PLAN\(
select /*+ cardinality(p 1) use_nl(c) */ count(nullif(c.name, 'x')) from parent p join child c on c.parent = p.id;
--= 100000
select * from table(dbms_xplan.display_cursor());
--has NESTED LOOPS
--lacks COLLECTOR|HASH JOIN
explain plan for merge into child c using (select 5 id from dual) s on (c.id = s.id)
when matched then update set tenth = 1 when not matched then insert (id) values (s.id);
select * from table(dbms_xplan.display());
--has (?s)NESTED LOOPS OUTER.*INDEX UNIQUE SCAN

-- Loops read only the partitions that their outer rows can match.
create table parts partition by hash (id) partitions 8 as select id, name from child;
create index parts_id on parts (id) local;
select /*+ leading(p) use_nl(c) */ max(c.name) from parent p join parts c on c.id = p.id where p.region = 7 and p.id < 1000;
--= name 956
select * from table(dbms_xplan.display_cursor());
--has (?s)NESTED LOOPS.*PARTITION HASH ITERATOR[^\n]*KEY.*BY LOCAL INDEX ROWID

-- An outline's hints give the adaptive join again.
explain plan for select /*+ leading(p c) use_nl_with_index(c child_parent) adaptive_plan(c) full(c) parallel(2) */ max(c.name)
from parent p join child c on c.parent = p.id;
select * from table(dbms_xplan.display(format => 'all +adaptive'));
--has (?s)HASH JOIN.*NESTED LOOPS.*STATISTICS COLLECTOR.*PX BLOCK ITERATOR
--lacks U - |PX RECEIVE
