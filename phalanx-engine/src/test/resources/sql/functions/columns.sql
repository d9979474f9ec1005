-- Over columns, whose ranges let functions run on plain longs, answers are those of wide numbers.
create table sales as
select level n, (level - 500) / 100 amount, date '2019-12-01' + level sold,
       case when mod(level, 10) > 0 then mod(level, 7) end parts
from dual connect by level <= 1000;

select sum(amount), sum(abs(amount)), sum(round(amount)), sum(trunc(amount, 1)), sum(ceil(amount)), sum(floor(amount)) from sales;
--= 5|2500|5|5|500|-490
select count(*) from sales
where round(amount, 1) <> round(amount + 1e-30 * sign(amount), 1)
   or mod(n, 59) <> mod(n + 59e30, 59)
   or amount / 8 <> amount * 1e30 / 8e30;
--= 0
select extract(year from sold), count(*), max(sold) - min(sold) from sales group by extract(year from sold) order by 1;
--= 2019|30|29
--= 2020|366|365
--= 2021|365|364
--= 2022|239|238
select count(distinct trunc(sold, 'MM')), count(distinct last_day(sold)), count(distinct to_char(sold, 'Dy')) from sales;
--= 33|33|7

-- What can fail does so only for rows that reach it.
select count(n / parts) from sales where parts <> 0;
--= 772
select count(n / parts) from sales;
--! ORA-01476

-- A sum is exact until it is rounded once, whatever the order of its terms.
select sum(case mod(n, 4) when 0 then 1e100 when 1 then 1e-20 when 2 then -1e100 else 1 end) from sales;
--= 250.0000000000000000025
