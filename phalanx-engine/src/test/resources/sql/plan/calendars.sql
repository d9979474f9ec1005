--unforced
-- A period that is picked from a long calendar is taken to be one for which there are data.
create table days as select level id, date '1900-01-01' + level day, trunc(level / 100) period from dual connect by level <= 20000;
create table sales as select 10000 + mod(level, 500) day_id from dual connect by level <= 5000;
explain select day from sales join days on id = day_id where period = 101;
--has HASH JOIN[^\n]*\| +(9\d\d|10\d\d) \|

-- Grouping sets repeat the finest groups, and not the rows.
explain analyze select period, count(*) from days group by rollup(period);
--has EXPAND[^\n]*\| +402 \|00:
