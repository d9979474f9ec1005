create table sales (region varchar2(5), item varchar2(5), buyer int, amount number);
insert into sales values ('east', 'nut', 1, 10), ('east', 'nut', 2, 20), ('east', 'bolt', 1, 5),
  ('west', 'nut', 1, 7), ('west', null, 3, null);

select region, item, sum(amount), count(*), avg(amount), grouping(item), grouping_id(region, item)
from sales group by rollup(region, item) order by 1, grouping(item), 2;
--= east|bolt|5|1|5|0|0
--= east|nut|30|2|15|0|0
--= east|NULL|35|3|11.666666666666666666666666666666666667|1|1
--= west|nut|7|1|7|0|0
--= west|NULL|NULL|1|NULL|0|0
--= west|NULL|7|2|7|1|1
--= NULL|NULL|42|5|10.5|1|3

select region, item, count(distinct buyer), sum(distinct buyer), count(distinct amount), max(amount)
from sales group by cube(region, item) having grouping_id(region, item) > 0
order by grouping_id(region, item), 1, 2;
--= east|NULL|2|3|3|20
--= west|NULL|2|4|1|7
--= NULL|bolt|1|1|1|5
--= NULL|nut|2|3|3|20
--= NULL|NULL|1|3|0|NULL
--= NULL|NULL|3|6|4|20

-- An aggregate sees the value of a key that its set leaves out.
select buyer, sum(buyer), buyer + 1 from sales group by rollup(buyer) order by 1;
--= 1|3|2
--= 2|2|3
--= 3|3|4
--= NULL|8|NULL
select upper(s.region) r, count(*) from sales s group by rollup(upper(region)) order by grouping(r) desc, r;
--= NULL|5
--= EAST|3
--= WEST|2

-- Composite and concatenated sets, and sets that are repeated.
select grouping_id(region, item, buyer) g, count(*) from sales where buyer = 2
group by rollup(region, (item, buyer)) order by g;
--= 0|1
--= 3|1
--= 7|1
select grouping_id(region, item, buyer) g from sales where buyer = 2
group by grouping sets (region, ()), grouping sets (rollup(item), (item, buyer)) order by g;
--= 0
--= 1
--= 3
--= 4
--= 5
--= 7
select region, group_id(), count(*) from sales group by region, rollup(region) order by 1, 2;
--= east|0|3
--= east|1|3
--= west|0|2
--= west|1|2
select region, grouping(region), group_id() from sales group by region order by 1;
--= east|0|0
--= west|0|0
select 'all', grouping('all'), count(*) from sales group by rollup('all') order by 2;
--= all|0|5
--= all|1|5

-- A quotient is not summed in parts.
select region, round(sum(amount / 3), 2) from sales group by rollup(region) order by 1;
--= east|11.67
--= west|2.33
--= NULL|14
select max(sum(amount)), min(count(*)) from sales group by cube(region, item);
--= 42|1
select region, (select count(*) from sales t where t.region = s.region) from sales s
group by rollup(region) order by 1;
--= east|3
--= west|2
--= NULL|0
select buyer, (select count(*) from (select 1 from sales t where t.buyer = s.buyer group by cube(region, item)))
from (select distinct buyer from sales) s order by 1;
--= 1|8
--= 2|4
--= 3|4
select * from (select region, sum(amount) total from sales group by rollup(region)) where region is null;
--= NULL|42

-- As in Oracle, no rows make no groups, not even a grand total.
select count(*) from sales where buyer > 9 group by rollup(region);
--count 0
select count(*) from sales group by ();
--= 5

select count(*) filter (where buyer = 1), sum(amount) filter (where region = 'west'),
  count(distinct item) filter (where amount > 5) from sales;
--= 3|7|1

select item from sales group by rollup(region);
--! ORA-00979
select grouping(item) from sales group by rollup(region);
--! ORA-00979
select grouping(item), count(*) from sales;
--! ORA-30481
select 1 from sales where grouping(item) = 0 group by rollup(item);
--! ORA-00934
select 1 from sales group by cube(region, item, buyer, amount, 1, 2, 3, 4, 5, 6, 7, 8, 9);
--! more than 4096 grouping sets
select abs(amount) filter (where buyer = 1) from sales;
--! FILTER is only for aggregates

-- Ordered aggregates and analytic functions work on grouping sets, and take FILTER.
select region, listagg(buyer, ',') within group (order by buyer), median(amount),
  max(buyer) keep (dense_rank last order by amount nulls first), rank() over (partition by grouping(region) order by sum(amount))
from sales group by rollup(region) order by 1;
--= east|1,1,2|10|2|2
--= west|1,3|7|1|1
--= NULL|1,1,1,2,3|8.5|2|1
select listagg(buyer) within group (order by amount) filter (where region = 'east'),
  percentile_disc(1) within group (order by amount) filter (where buyer = 1),
  max(amount) keep (dense_rank last order by buyer) filter (where buyer < 3),
  min(amount) keep (dense_rank first order by buyer) filter (where buyer > 1),
  stddev_pop(buyer) filter (where buyer = 1)
from sales;
--= 112|10|20|20|0
select amount, count(*) filter (where buyer = 1) over (order by amount) from sales where region = 'east' order by 1;
--= 5|1
--= 10|2
--= 20|2
select region, approx_count_distinct(buyer), var_pop(buyer) from sales where buyer < 3 group by rollup(region) having grouping(region) = 1;
--= NULL|2|0.1875
