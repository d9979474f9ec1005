create table dept (id number, name varchar2(5), budget number);
insert into dept values (1, 'A', 100), (2, 'B', 0), (3, 'C', null), (null, 'D', 50);
create table emp (id number, dept number, pay number);
insert into emp values (1, 1, 10), (2, 1, 20), (3, 1, 20), (4, 2, null), (5, null, 30);

-- An outer row without inner rows counts zero of them, unless HAVING or GROUP BY removes that row.
select name, (select count(*) from emp where dept = d.id) from dept d order by 1;
--= A|3
--= B|1
--= C|0
--= D|0
select name from dept d where (select count(pay) from emp where dept = d.id) = 0 order by 1;
--= B
--= C
--= D
select name, (select nvl(sum(pay), -1) + count(*) from emp where dept = d.id) from dept d order by 1;
--= A|53
--= B|0
--= C|-1
--= D|-1
select name, (select count(*) from emp where dept = d.id having count(*) < 2) from dept d order by 1;
--= A|NULL
--= B|1
--= C|0
--= D|0
select name, (select count(*) from emp where dept = d.id group by dept) from dept d order by 1;
--= A|3
--= B|1
--= C|NULL
--= D|NULL

-- Correlated by other means than equality.
select id, (select count(*) from emp where pay < e.pay) from emp e order by 1;
--= 1|0
--= 2|1
--= 3|1
--= 4|0
--= 5|3
select name, (select count(*) from emp where dept = d.id or d.id is null) from dept d order by 1;
--= A|3
--= B|1
--= C|0
--= D|5
select name, (select sum(pay + d.budget) from emp where dept = d.id) from dept d order by 1;
--= A|350
--= B|NULL
--= C|NULL
--= D|NULL
select name, (select d.budget + 1 from dual) from dept d order by 1;
--= A|101
--= B|1
--= C|NULL
--= D|51

select id, (select name from dept where id = e.dept), (select 7 from dept where id = e.dept) from emp e order by 1;
--= 1|A|7
--= 2|A|7
--= 3|A|7
--= 4|B|7
--= 5|NULL|NULL
select sum((select budget from dept where id = e.dept)) from emp e;
--= 300
select id from emp e where (select budget from dept where id = e.dept) between 0 and 50;
--= 4

-- Too many rows are an error only for an outer row that uses the value.
select (select id from emp) from dual;
--! ORA-01427
select (select id from emp where dept = d.id) from dept d;
--! ORA-01427
select (select id from emp where dept = d.id) from dept d where name = 'B';
--= 4
select name from dept d where id > 1 and id + 2 = (select id from emp where dept = d.id);
--= B
select name, case when id > 1 then (select id from emp where dept = d.id) end from dept d order by 1;
--= A|NULL
--= B|4
--= C|NULL
--= D|NULL
select name, coalesce(id, budget, (select id from emp)) from dept order by 1;
--= A|1
--= B|2
--= C|3
--= D|50

-- Nor does anything else in a subquery fail for rows that do not use it.
select name, case when budget <> 0 then (select count(*) from emp where pay > 1000 / d.budget) end
from dept d order by 1;
--= A|3
--= B|NULL
--= C|NULL
--= D|1
select name from dept d where budget = 0 or 1000 / budget in (select pay from emp) order by 1;
--= A
--= B
--= D
select (select sum(60 / (pay - 30)) from emp where id = d.id) from dept d where id < 3 order by 1;
--= -6
--= -3
