--unforced
alter system set cpu_count = 6;
create table shops as select level id from dual connect by level <= 100;
create table sales as select level id, mod(level, 100) + 1 shop, mod(level, 9) amount from dual connect by level <= 100000;
alter session set parallel_min_time_threshold = 0.000001;

explain select sum(amount) from shops h, sales s where h.id = s.shop;
--has Computed Degree of Parallelism is 6 because of degree limit \(cpu_count x parallel_threads_per_cpu\)\n +- estimated serial time is 0\.\d+ s; the largest table is SALES

-- CPU and IO limit only computed degrees. A number limits all.
alter session set parallel_degree_limit = io;
explain select /*+ parallel(sales, 9, 3) */ sum(amount) from sales;
--has Parallelism is 9 because of hint on SALES
alter session set parallel_degree_limit = 3;
explain select sum(amount) from sales;
--has Computed Degree of Parallelism is 3 because of degree limit \(parallel_degree_limit\)
explain select /*+ parallel(s 9) */ sum(amount) from sales s;
--has Parallelism is 3 because of degree limit \(parallel_degree_limit\)\n +- hint on SALES asked for degree 9

alter session set parallel_degree_policy = manual;
explain select /*+ parallel(9) */ sum(amount) from sales;
--has Parallelism is 3 because of degree limit
alter session set parallel_degree_limit = cpu;
explain select /*+ no_parallel */ sum(amount) from sales;
--has Parallelism is 1 because of hint
explain select /*+ parallel(sales, 1, 3) */ sum(amount) from sales;
--has Parallelism is 1 because of hint on SALES
explain select sum(amount) from sales;
--lacks PX COORDINATOR|automatic DOP
explain select /*+ parallel(auto) */ sum(amount) from sales;
--has Computed Degree of Parallelism is 6
alter table shops parallel;
explain select count(*) from shops where id > 5;
--has Parallelism is 6 because of table property of SHOPS

-- LIMITED computes a degree only for a table that is PARALLEL without a number.
alter session set parallel_degree_policy = limited parallel_degree_limit = cpu;
explain select sum(amount) from sales;
--lacks PX COORDINATOR|automatic DOP
explain select sum(amount) from shops h, sales s where h.id = s.shop;
--has Computed Degree of Parallelism is 6
alter session set parallel_min_time_threshold = auto;
explain select count(*) from shops where id > 5;
--has Computed Degree of Parallelism is 1 because of parallel threshold
alter table sales parallel 4;
alter session set parallel_min_time_threshold = 10;
explain select sum(amount) from shops h, sales s where h.id = s.shop;
--has Parallelism is 4 because of table property of SALES

-- ADAPTIVE goes by the measured time. No machine reads ten rows in the estimated 100 ns.
create table few as select level n from dual connect by level <= 10;
alter session set parallel_degree_policy = auto parallel_min_time_threshold = 0.0000002;
select sum(n) from few;
--= 55
alter session set parallel_degree_policy = adaptive;
explain select sum(n) from few;
--lacks PX COORDINATOR|feedback
select sum(n) from few;
--= 55
select sum(n) from few;
--= 55
select * from table(dbms_xplan.display_cursor());
--has PX COORDINATOR
--has performance feedback used for this statement: measured time is
alter session set parallel_degree_policy = auto;
explain select sum(n) from few;
--lacks PX COORDINATOR|feedback

-- What was measured says nothing of a table that has grown since.
alter session set parallel_degree_policy = adaptive;
insert into few select id from sales;
explain select sum(n) from few;
--lacks feedback

select sum(n) from few;
--= 5000050055
explain select sum(n) from few;
--has feedback
alter system flush shared_pool;
select count(*) from v$sql;
--= 0
explain select sum(n) from few;
--lacks feedback

-- Only the row groups that zone maps leave count towards the time.
create table events as select /*+ no_parallel */ level id, mod(level * 7919, 1000003) code
from dual connect by level <= 1000000;
alter session set parallel_degree_policy = auto parallel_min_time_threshold = 0.0005;
explain select code from events where id = 500000;
--has is 1 because of parallel threshold
explain select sum(code) from events where id between 500000 and 500999;
--has is 1 because of parallel threshold
explain select id from events where code = 500000;
--has PX COORDINATOR
