--unforced
alter system set cpu_count = 6;
create table shops as select level id, mod(level, 10) region from dual connect by level <= 100;
create table items as select level id, mod(level, 50) brand from dual connect by level <= 2000;
create table sales as
select level id, mod(level, 100) + 1 shop, mod(level * 7, 2000) + 1 item, mod(level, 9) amount
from dual connect by level <= 100000;
alter session set parallel_min_time_threshold = 10;

explain plan for
select sum(amount) from sales s;
select * from table(dbms_xplan.display());
--has Computed Degree of Parallelism is 1 because of parallel threshold
--lacks PX COORDINATOR

alter session set parallel_min_time_threshold = 0.00001;
explain plan for
select sum(amount) from sales s;
select * from table(dbms_xplan.display());
--has Computed Degree of Parallelism is 6
--has PX COORDINATOR

-- A scan that a limit soon stops is little work.
explain plan for
select * from sales where rownum <= 3;
select * from table(dbms_xplan.display());
--lacks PX COORDINATOR

-- Generated rows are serial unless a hint asks.
explain plan for
select sum(level) from dual connect by level <= 10000000;
select * from table(dbms_xplan.display());
--lacks PX COORDINATOR

explain plan for
select /*+ parallel(3) */ sum(level) from dual connect by level <= 10000000;
select * from table(dbms_xplan.display());
--has Parallelism is 3 because of hint

explain plan for
select /*+ parallel(3) */ * from dual;
select * from table(dbms_xplan.display());
--lacks PX COORDINATOR

-- Each of these overrides those before it.
alter table sales parallel 5;
explain plan for
select sum(amount) from sales s;
select * from table(dbms_xplan.display());
--has Parallelism is 5 because of table property
alter session force parallel query parallel 4;
explain plan for
select sum(amount) from sales s;
select * from table(dbms_xplan.display());
--has Parallelism is 4 because of session

explain plan for
select /*+ parallel(s 3) */ sum(amount) from sales s;
select * from table(dbms_xplan.display());
--has Parallelism is 3 because of hint

explain plan for
select /*+ no_parallel(s) */ sum(amount) from sales s;
select * from table(dbms_xplan.display());
--lacks PX COORDINATOR

explain plan for
select /*+ parallel(2) parallel(s 3) */ sum(amount) from sales s;
select * from table(dbms_xplan.display());
--has Parallelism is 2 because of hint

alter session disable parallel query;
explain plan for
select sum(amount) from sales s;
select * from table(dbms_xplan.display());
--lacks PX COORDINATOR

explain plan for
select /*+ parallel(7) */ sum(amount) from sales s;
select * from table(dbms_xplan.display());
--has Parallelism is 7 because of hint

alter system set parallel_max_servers = 3;
explain plan for
select /*+ parallel(7) */ sum(amount) from sales s;
select * from table(dbms_xplan.display());
--has Parallelism is 3 because of degree limit
alter system set parallel_max_servers = 0;
explain plan for
select /*+ parallel(7) */ sum(amount) from sales s;
select * from table(dbms_xplan.display());
--lacks PX COORDINATOR
