-- Subtotals before a join give the same answers, also with duplicate and missing keys.
create table sales (shop number, item number, amount number);
insert into sales values (1, 1, 10), (1, 1, 20), (1, 2, null), (2, 1, 5), (3, 2, 7), (null, 2, 100), (9, 9, 1000);
create table shops (id number, town varchar2(10));
insert into shops values (1, 'Ayr'), (2, 'Ayr'), (3, 'Bray'), (3, 'Cork'), (4, 'Deal');
create table items (id number, kind varchar2(10));
insert into items values (1, 'tea'), (2, 'jam');

select /*+ place_group_by */ town, count(*), count(amount), sum(amount), min(amount), avg(amount)
from sales join shops on shops.id = shop group by town order by town;
--= Ayr|4|3|35|5|11.666666666666666666666666666666666667
--= Bray|1|1|7|7|7
--= Cork|1|1|7|7|7
select /*+ place_group_by */ lower(town), kind, count(*), sum(amount)
from sales, shops, items where shops.id = shop and items.id = item and (town <> 'Cork' or kind = 'tea')
group by lower(town), kind order by 1, 2;
--= ayr|jam|1|NULL
--= ayr|tea|3|35
--= bray|jam|1|7
select /*+ place_group_by */ town, count(*), sum(amount)
from sales left join shops on shops.id = shop group by town order by town;
--= Ayr|4|35
--= Bray|1|7
--= Cork|1|7
--= NULL|2|1100
select /*+ place_group_by */ town, count(amount), sum(amount)
from shops left join sales on shops.id = shop group by town order by town;
--= Ayr|3|35
--= Bray|1|7
--= Cork|1|7
--= Deal|0|NULL
-- A row that the outer join makes up counts here.
select /*+ place_group_by */ town, count(*), sum(nvl(amount, 1))
from shops left join sales on shops.id = shop where town = 'Deal' group by town;
--= Deal|1|1
select /*+ place_group_by */ count(*), sum(amount) from sales join shops on shops.id = shop and town = 'Deal';
--= 0|NULL
-- The join guards the division.
select /*+ place_group_by */ town, sum(9 / (shop - 9)) from sales join shops on shops.id = shop and town = 'Bray' group by town;
--= Bray|-1.5

-- Unhinted, it takes many rows per key.
alter session set optimizer_features_enable = native;
create table visits as select mod(level, 4) shop, level n from dual connect by level <= 30000;
create table towns as select level id, 'town ' || level name from dual connect by level <= 20000;
explain plan for select /*+ no_parallel */ name, sum(n) from visits, towns where id = shop group by name;
select * from table(dbms_xplan.display(format => 'basic +outline'));
--has (?s)GROUP BY.*JOIN.*GROUP BY.*VISITS
--has PLACE_GROUP_BY
explain plan for select /*+ no_parallel use_hash(towns) */ name, sum(n) from visits, towns where id = shop group by name;
select * from table(dbms_xplan.display(format => 'basic'));
--lacks (?s)GROUP BY.*GROUP BY
explain plan for select /*+ no_parallel */ name, sum(n) from visits, towns where id = n group by name;
select * from table(dbms_xplan.display(format => 'basic'));
--lacks (?s)GROUP BY.*GROUP BY
