-- A nested loop prunes by comparisons other than equality.
create table days (n number) partition by range (n) (
  partition p1 values less than (100), partition p2 values less than (200), partition p3 values less than (300));
insert into days select level - 1 from dual connect by level <= 300;
create table periods (name varchar2(9), low number, high number);
insert into periods values ('inside', 199, 200), ('beyond', 250.5, 1000), ('below', -9, -1), ('open', null, null);

select count(*) from days where n >= (select max(low) from periods);
--= 49
select count(*) from days where n < (select max(high) from periods);
--= 300
select count(*) from days where n > (select max(high) from periods);
--= 0
select count(*) from days where (select high from periods where name = 'inside') >= n;
--= 201
select count(*) from days where n <= (select high from periods where name = 'open');
--= 0
select /*+ leading(p d) use_nl(d) */ name, count(n)
from periods p left join days d on n between low and high group by name order by name;
--= below|0
--= beyond|49
--= inside|2
--= open|0
select /*+ leading(p d) use_nl(d) */ count(*) from periods p right join days d on n between low and high;
--= 300
