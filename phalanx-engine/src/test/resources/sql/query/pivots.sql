create table sales (region varchar2(5), item varchar2(5), year int, amount number);
insert into sales values ('east', 'nut', 1, 10), ('east', 'nut', 2, 20), ('east', 'Bolt', 1, 5),
  ('west', 'nut', 1, 7), ('west', null, 2, 3);

select * from (select region, item, amount from sales) pivot (sum(amount) for item in ('nut', 'Bolt', null)) order by 1;
--columns REGION|'nut'|'Bolt'|NULL
--= east|30|5|NULL
--= west|7|NULL|3
select * from (select item, year, amount from sales)
pivot (avg(amount) mean, count(*) as n for (item, year) in (('nut', 1) as first, ('nut', 3)));
--columns FIRST_MEAN|FIRST_N|'nut'_3_MEAN|'nut'_3_N
--= 8.5|2|NULL|0
select p.region, p."1", p."2" from sales pivot (max(amount) for year in (1, 2)) p where item = 'nut' order by 1;
--= east|10|20
--= west|7|NULL
select * from sales pivot (amount for year in (1));
--! ORA-56902
select * from sales pivot (sum(amount) for year in ((select 1 from dual)));
--! ORA-56901
select * from sales pivot (sum(amount), count(*) for year in (1));
--! ORA-00918

create table wide (id int, q1 number, q2 number, n1 varchar2(3), n2 varchar2(9));
insert into wide values (1, 10, null, 'a', 'b'), (2, null, null, 'c', null);
select * from (select id, q1, q2 from wide) unpivot (amount for quarter in (q1, q2));
--columns ID|QUARTER|AMOUNT
--= 1|Q1|10
select id, quarter, amount from wide unpivot include nulls (amount for quarter in (q1 as 1, q2 as 2)) order by 1, 2;
--= 1|1|10
--= 1|2|NULL
--= 2|1|NULL
--= 2|2|NULL
select * from wide unpivot ((amount, note) for quarter in ((q1, n1), (q2, n2) as 'second')) order by 1, 2;
--= 1|Q1_N1|10|a
--= 1|second|NULL|b
--= 2|Q1_N1|NULL|c
select * from (select id, q1, q2 from wide) unpivot (amount for quarter in (q1, q2))
pivot (sum(amount) for id in (1 as one, 2 as two));
--= Q1|10|NULL
select * from wide unpivot (v for name in (q1, n1));
--! ORA-01790
select * from wide unpivot ((v, w) for name in (q1));
--! ORA-56903
select q1 from wide unpivot (v for name in (q1));
--! ORA-00904
select * from (select region, item, year from sales)
pivot (listagg(item, '+') within group (order by item) for year in (1, 2)) order by 1;
--= east|Bolt+nut|nut
--= west|nut|NULL
