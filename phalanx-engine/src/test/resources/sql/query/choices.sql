-- CASE and the functions that choose among their arguments.
create table dept (dno integer not null, dname varchar2(10));
insert into dept values (10, 'Tools'), (20, 'Sales'), (30, 'Empty');
create table emp (id integer not null, name varchar2(10), dno integer, pay number(7,2), boss integer);
insert into emp values
  (1, 'Ada', 10, 300, null), (2, 'Bo', 10, 100, 1), (3, 'Cy', 20, 200, 1),
  (4, 'Di', 20, 200, 3), (5, 'Ed', 20, null, 3), (6, 'Flo', null, 50, null);

select id, case when pay > 200 then 'high' when pay > 50 then 'mid' end, case dno when 10 then 1 when null then 2 else 3.5 end
from emp where id in (1, 3, 6) order by id;
--= 1|high|1
--= 3|mid|3.5
--= 6|NULL|3.5

-- What is not chosen is not evaluated.
select sum(case when id <> 3 then 6 / (id - 3) end), sum(decode(id, 3, 0, 6 / (id - 3))), sum(coalesce(id, 1 / 0)) from emp;
--= 2|2|21

select nvl(pay, '7'), nvl(to_char(pay), 7) || '!', nvl2(pay, 1, '02'), nvl2(name, null, 3), coalesce(null, pay, boss, 9)
from emp where id = 5;
--= 7|7!|2|NULL|3
select nvl('', 'none'), nvl(null, null), nvl(cast(null as date), '02-JAN-24'), nvl(1, 2.5d) / 0d;
--= none|NULL|2024-01-02|Infinity
select nullif(1, 1), nullif(1, 2), nullif(1, null), nullif(null, 1), nullif('a', 'a ');
--= NULL|1|1|NULL|NULL
select coalesce(case when 1 = 1 then null end, date '2024-01-01'), (select nvl(n, 1) + 1 from (select null n from dual));
--= 2024-01-01|2

-- DECODE matches NULL, compares as its first search value does, and returns what its first result is.
select decode(dno, 10, 'ten', null, 'none', 'other'), decode(pay, boss, 'same', 'differs') from emp where id in (1, 6) order by id;
--= ten|differs
--= none|differs
select decode(null, null, 1, 2), decode(7, 1, 'a'), decode('02', 2, 'number'), decode(2, '02', 'number', 'text'), decode(2, 1, 10, 2, '020');
--= 1|NULL|number|text|20
select max(decode(n, 0, null, n)) from (values (9), (10)) v (n);
--= 9
select decode(2, 1, 10, 'x');
--! ORA-01722

-- The first argument decides whether text or numbers are compared.
select greatest('9', 10), greatest(9, '10'), least(3, 1, 2, 5, 4), greatest(3, null), least(7), least(date '2024-01-02', '01-JAN-24');
--= 9|10|1|NULL|7|2024-01-01

-- Repeating the operand at each level would make a billion copies of ID.
select id, nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(
  nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(
  nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(nullif(id,
  2), 3), 4), 5), 6), 7), 8), 9), 10), 11), 12), 13), 14), 15), 16), 17), 18), 19), 20), 21),
  22), 23), 24), 25), 26), 27), 28), 29), 30), 31)
from emp where id < 3 order by id;
--= 1|1
--= 2|NULL
