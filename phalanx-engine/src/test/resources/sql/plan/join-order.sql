--unforced
create table shops as select level id, mod(level, 10) region from dual connect by level <= 100;
create table items as select level id, mod(level, 50) brand from dual connect by level <= 2000;
create table sales as
select level id, mod(level, 100) + 1 shop, mod(level * 7, 2000) + 1 item, mod(level, 9) amount
from dual connect by level <= 100000;

-- The large table probes, whatever the order of the FROM clause.
explain plan for
select /*+ no_parallel */ sum(s.amount) from shops h, items i, sales s
where h.id = s.shop and i.id = s.item and h.region = 3 and i.brand = 7;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  SORT AGGREGATE
--~   HASH JOIN
--~    JOIN FILTER CREATE :BF0001
--~     TABLE ACCESS FULL SHOPS
--~    HASH JOIN
--~     JOIN FILTER CREATE :BF0000
--~      TABLE ACCESS FULL ITEMS
--~     JOIN FILTER USE :BF0000
--~      JOIN FILTER USE :BF0001
--~       TABLE ACCESS FULL SALES

-- A small preserved side builds.
explain plan for
select /*+ no_parallel */ h.id, s.id from shops h left join sales s on s.shop = h.id;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  HASH JOIN OUTER
--~   TABLE ACCESS FULL SHOPS
--~   TABLE ACCESS FULL SALES

explain plan for
select /*+ no_parallel */ s.id, h.region from sales s left join shops h on s.shop = h.id;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  HASH JOIN RIGHT OUTER
--~   TABLE ACCESS FULL SHOPS
--~   TABLE ACCESS FULL SALES

explain plan for
select /*+ no_parallel */ id from shops h where region = 1 and not exists (select 1 from sales s where s.shop = h.id);
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  HASH JOIN ANTI
--~   JOIN FILTER CREATE :BF0000
--~    TABLE ACCESS FULL SHOPS
--~   JOIN FILTER USE :BF0000
--~    TABLE ACCESS FULL SALES

-- A few outer rows filter the scan of a grouped subquery.
explain plan for
select /*+ no_parallel */ id from items i
where brand = 7 and id < (select avg(s.id) from sales s where s.item = i.id);
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  HASH JOIN
--~   JOIN FILTER CREATE :BF0000
--~    TABLE ACCESS FULL ITEMS
--~   HASH GROUP BY
--~    JOIN FILTER USE :BF0000
--~     TABLE ACCESS FULL SALES

-- But not if the totals of a group that has lost rows could raise an error.
explain plan for
select /*+ no_parallel */ i.id, t.ratio
from items i join (select item, sum(id) / sum(amount) ratio from sales group by item) t on t.item = i.id
where i.brand = 7;
select * from table(dbms_xplan.display());
--has HASH GROUP BY
--lacks JOIN FILTER

-- A filter reaches every branch of a union.
explain plan for
select /*+ no_parallel */ count(*) from items i
join (select item from sales union all select shop from sales) u on u.item = i.id where i.brand = 7;
select * from table(dbms_xplan.display());
--~ SELECT STATEMENT
--~  SORT AGGREGATE
--~   HASH JOIN
--~    JOIN FILTER CREATE :BF0000
--~     TABLE ACCESS FULL ITEMS
--~    UNION-ALL
--~     JOIN FILTER USE :BF0000
--~      TABLE ACCESS FULL SALES
--~     JOIN FILTER USE :BF0000
--~      TABLE ACCESS FULL SALES

-- It never passes a limit.
explain plan for
select /*+ no_parallel */ count(*) from items i
join (select item from sales order by id fetch first 50000 rows only) f on f.item = i.id where i.brand = 7;
select * from table(dbms_xplan.display());
--has STOPKEY
--lacks JOIN FILTER USE

-- Equalities are transitive, so the small tables meet without a cross product.
explain plan for
select /*+ no_parallel */ count(*) from shops h, sales s, items i where h.id = s.item and s.item = i.id;
select * from table(dbms_xplan.display());
--lacks NESTED LOOPS
--has access\(.*("H"\."ID"="I"\."ID"|"I"\."ID"="H"\."ID")

-- Two bounds make one range, and conditions on different columns are independent.
explain plan for
select /*+ no_parallel */ id from sales where id > 1000 and id <= 3000 and shop in (1, 2, 3, 4, 5);
select * from table(dbms_xplan.display());
--has SALES +\| +100 \|

-- The two columns of a composite key are not independent.
create table stock as select distinct shop, item from sales;
explain plan for
select /*+ no_parallel */ s.id from sales s join stock k on k.shop = s.shop and k.item = s.item;
select * from table(dbms_xplan.display());
--has HASH JOIN +\| +\| +100K\|

-- A function's results are not taken to be as many as its arguments.
explain plan for
select /*+ no_parallel */ id from sales where substr(id, 1, 2) in ('11', '12');
select * from table(dbms_xplan.display());
--has SALES +\| +2000 \|
