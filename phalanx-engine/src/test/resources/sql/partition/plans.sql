--unforced
create table sales partition by range (day) (
  partition q1 values less than (date '2024-04-01'), partition q2 values less than (date '2024-07-01'),
  partition q3 values less than (date '2024-10-01'), partition q4 values less than (date '2025-01-01'))
as select level id, mod(level, 1000) customer, date '2024-01-01' + mod(level, 366) day
from dual connect by level <= 36600;
create table orders partition by hash (customer) partitions 8 as select * from sales;
create table customers partition by hash (id) partitions 8
as select level - 1 id, mod(level, 5) nation from dual connect by level <= 1000;
create table days as select date '2023-12-31' + level day, level n from dual connect by level <= 366;

-- Pruning when planned.
explain select count(*) from sales where day >= date '2024-04-01' and day < date '2024-10-01';
--has PARTITION RANGE ITERATOR.*\| +2 \| +3 \|
--has TABLE ACCESS FULL *\| SALES *\| 18[23]\d\d
explain select count(*) from sales;
--has PARTITION RANGE ALL.*\| +1 \| +4 \|
explain select count(*) from sales where day in (date '2024-01-05', date '2024-12-05');
--has PARTITION RANGE INLIST.*KEY\(I\)
explain select count(*) from sales where day > date '2030-01-01';
--has PARTITION RANGE EMPTY.*INVALID
explain select count(*) from orders where customer = 7;
--has PARTITION HASH SINGLE
explain select /*+ parallel(2) */ count(*) from sales partition (q3);
--has PX BLOCK ITERATOR.*\| +3 \| +3 \|

-- At run time.
explain plan for select count(*) from sales where day between :low and :high;
select * from table(dbms_xplan.display());
--has (?s)FILTER.*PARTITION RANGE ITERATOR[^\n]*KEY \| +KEY
explain plan for select count(*) from orders where customer = :c;
select * from table(dbms_xplan.display());
--has PARTITION HASH SINGLE.*KEY

explain analyze select count(*) from sales
where day between date '2024-12-01' + 0 * (sysdate - sysdate) and sysdate + 36500;
--has (?s)FILTER.*ITERATOR[^\n]*KEY \| +KEY \| +3100 \|
explain plan for select count(*) from sales where day = :d or id = 1;
select * from table(dbms_xplan.display());
--has PARTITION RANGE ALL

-- By a join.
explain select /*+ leading(d s) no_place_group_by */ count(*) from days d join sales s on s.day = d.day where d.n in (1, 360);
--has PART JOIN FILTER CREATE *\| :BF0000
--has PARTITION RANGE JOIN-FILTER.*:BF0000\|:BF0000
explain analyze select /*+ leading(d s) use_nl(s) */ count(*) from days d join sales s on s.day = d.day where d.n = 1;
--has (?s)NESTED LOOPS.*PARTITION RANGE ITERATOR[^\n]*KEY[^\n]*\| +9100 \|

-- The branches of a view.
create table old_sales as select id, customer, day - 1000 day from sales;
create view all_sales as select * from old_sales union all select * from sales;
explain select count(*) from all_sales where day = date '2024-05-05';
--has PARTITION RANGE SINGLE
--lacks OLD_SALES

-- Partition-wise work, which the optimizer picks when the partitions keep all servers busy.
explain select /*+ parallel(2) no_place_group_by */ c.id, count(*), max(day)
from customers c join orders o on o.customer = c.id group by c.id;
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10000
--~    PX PARTITION HASH ALL
--~     HASH GROUP BY
--~      HASH JOIN
--~       TABLE ACCESS FULL CUSTOMERS
--~       TABLE ACCESS FULL ORDERS
explain select /*+ parallel(7) */ customer, count(*) from orders group by customer;
--has PX BLOCK ITERATOR
explain select /*+ parallel(2) leading(c s) pq_distribute(s partition none) */ s.id
from days c join sales s on s.day = c.day;
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10001
--~    HASH JOIN
--~     PX RECEIVE
--~      PX SEND PARTITION (KEY) :TQ10000
--~       PX BLOCK ITERATOR
--~        TABLE ACCESS FULL DAYS
--~     PX PARTITION RANGE ALL
--~      TABLE ACCESS FULL SALES
explain plan for select /*+ parallel(2) leading(c s) pq_distribute(s none partition) */ s.id
from customers c join sales s on s.customer = c.id;
select * from table(dbms_xplan.display(format => '+outline'));
--has (?s)PX PARTITION HASH ALL.*CUSTOMERS.*PART \(KEY\).*PQ_DISTRIBUTE\([^\n]* NONE PARTITION\)
explain select /*+ parallel(2) leading(c s) pq_distribute(s none none) */ s.id
from customers c join sales s on s.customer = c.id;
--has not both distributed by the join key

-- A list of binds, and a bound that a subquery gives.
create table steps (n number) partition by range (n) interval (100) (partition p1 values less than (100));
insert into steps select level - 1 from dual connect by level <= 1000;
explain plan for select count(*) from steps where n in (:a, :b);
select * from table(dbms_xplan.display());
--has PARTITION RANGE INLIST.*KEY\(I\) *\| *KEY\(I\)
create table cutoff as select 950 n from dual;
select /*+ no_parallel */ count(*) from steps where n >= (select max(n) from cutoff);
--= 50
select * from table(dbms_xplan.display_cursor(null, null, 'allstats last +partition'));
--has PARTITION RANGE ITERATOR.*KEY *\| *KEY
--has TABLE ACCESS FULL *\| STEPS.*\| *100 *\|
