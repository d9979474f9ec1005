--unforced
create table sale as select level id, mod(level, 100) day, trunc(level / 10) ticket, mod(level, 7) amount from dual connect by level <= 20000;
create table calendar as select level - 1 day, mod(level - 1, 50) week from dual connect by level <= 100;

-- Totals under the same condition are taken in one pass.
select (select count(*) from sale where day < 10), (select max(amount) from sale where day < 10) from dual;
--= 2000|6
select * from table(dbms_xplan.display_cursor());
--has LOAD AS SELECT
--lacks (?s)FULL\W+SALE.*FULL\W+SALE
explain select /*+ no_coalesce_sq */ (select count(*) from sale where day < 10), (select max(amount) from sale where day < 10) from dual;
--has (?s)FULL\W+SALE.*FULL\W+SALE
explain select (select count(*) from sale where day < 10), (select count(*) from sale where day > 20) from dual;
--has (?s)FULL\W+SALE.*FULL\W+SALE

-- So are those that keep different few rows of a smaller table, even none.
select * from
  (select count(*) from sale s, calendar c where s.day = c.day and c.week = 1),
  (select min(id) from sale s, calendar c where s.day = c.day and c.week = 2),
  (select count(*), sum(id) from sale s, calendar c where s.day = c.day and c.week = 99);
--= 400|2|0|NULL
select * from table(dbms_xplan.display_cursor());
--lacks (?s)FULL\W+SALE.*FULL\W+SALE

-- A WITH query that is only searched is stored without its duplicates.
with mixed as (select a.ticket from sale a, sale b where a.ticket = b.ticket and a.amount <> b.amount)
select count(*) from sale where ticket in (select ticket from mixed) and id not in (select ticket from mixed);
--= 18000
select * from table(dbms_xplan.display_cursor());
--has (?s)LOAD AS SELECT[^\n]*\n.*UNIQUE.*SEMI
with mixed as (select a.ticket from sale a, sale b where a.ticket = b.ticket and a.id < 10)
select count(*) from mixed where ticket in (select ticket from mixed);
--= 81
