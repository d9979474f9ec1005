--unforced
create table sale as select trunc(level / 10) ticket, mod(level * 7, 1000) item from dual connect by level <= 20000;
create table refund as select ticket, item, nullif(mod(item, 2), 0) reason from sale where mod(ticket, 10) = 1;

-- Looking for the rows that an outer join made up is an anti join, and the refunds are a sample of the sales.
select count(*), count(r.reason) from sale s left join refund r on r.ticket = s.ticket and r.item = s.item where r.item is null;
--= 18000|0
explain select s.* from sale s left join refund r on r.ticket = s.ticket and r.item = s.item where r.item is null;
--has ANTI\W+1[78]\d\d\d\W
select count(*) from sale s left join refund r on r.ticket = s.ticket and r.item = s.item where r.reason is null;
--= 19000

-- An OR of equalities gives keys to every kind of join.
create table a as select level x, nullif(level + 100, 101) y from dual connect by level <= 30;
create table b as select level + 25 x, level + 99 y from dual connect by level <= 20;
select count(*) from a where exists (select * from b where a.x = b.x or a.y = b.y);
--= 23
select * from table(dbms_xplan.display_cursor());
--lacks NESTED LOOPS
select count(*) from a where not exists (select * from b where a.x = b.x or a.y = b.y);
--= 7
select * from table(dbms_xplan.display_cursor());
--lacks NESTED LOOPS
select count(*), count(a.x), count(b.x) from a full join b on a.x = b.x or a.y = b.y;
--= 30|30|23
select * from table(dbms_xplan.display_cursor());
--lacks NESTED LOOPS

-- ROWNUM counts the pairs of an inner join.
select count(*) from a join b on a.x = b.x and rownum <= 3;
--= 3

-- Without the optional rewrites, the outer join stays as it was written.
explain select /*+ no_query_transformation */ a.x from a left join b on a.x = b.x where b.x is null;
--has OUTER
alter session set "_query_rewrites" = false;
explain select a.x from a left join b on a.x = b.x where b.y > 0;
--has OUTER
