create table dept (id number, name varchar2(5), budget number);
insert into dept values (1, 'A', 100), (2, 'B', 0), (3, 'C', null), (null, 'D', 50);
create table emp (id number, dept number, pay number);
insert into emp values (1, 1, 10), (2, 1, 20), (3, 1, 20), (4, 2, null), (5, null, 30);

-- A reference that skips a level.
select name from dept d
where exists (select * from emp e where exists (select * from emp where id = e.id + 1 and dept = d.id))
order by 1;
--= A
--= B
select name, (select count(*) from emp e where pay > (select min(pay) from emp where dept = d.id and id <> e.id))
from dept d order by 1;
--= A|3
--= B|0
--= C|0
--= D|0

-- Correlation below each kind of operator.
select name, (select count(*) from (select distinct pay from emp where dept = d.id)) from dept d order by 1;
--= A|2
--= B|1
--= C|0
--= D|0
select name, (select sum(x) from (select pay x from emp where dept = d.id union all select d.budget from dual))
from dept d order by 1;
--= A|150
--= B|0
--= C|NULL
--= D|50
select name, (select id from emp where dept = d.id order by id desc fetch first 1 row only) from dept d order by 1;
--= A|3
--= B|4
--= C|NULL
--= D|NULL
select name, (select sum(id) from (select id from emp where id > d.id order by id offset 1 rows fetch next 2 rows only))
from dept d order by 1;
--= A|7
--= B|9
--= C|5
--= D|NULL
select name, (select sum(rownum * id) from (select * from emp order by id desc) where dept = d.id) from dept d order by 1;
--= A|10
--= B|4
--= C|NULL
--= D|NULL
select name, (select count(b.id) from emp a left join emp b on b.id = a.id and b.dept = d.id) from dept d order by 1;
--= A|3
--= B|1
--= C|0
--= D|0
select name, (select count(*) from emp a full join emp b on b.id = a.id and b.dept = d.id) from dept d order by 1;
--= A|7
--= B|9
--= C|10
--= D|10

-- In the condition of an outer join.
select name, e.id from dept d left join emp e on e.dept = d.id and e.id in (select max(id) from emp group by dept)
order by 1;
--= A|3
--= B|4
--= C|NULL
--= D|NULL
select name, e.id from dept d left join emp e on e.id = (select min(id) from emp where dept = d.id) order by 1;
--= A|1
--= B|4
--= C|NULL
--= D|NULL
select name, e.id
from dept d full join emp e on e.dept = d.id and not exists (select * from emp where dept = d.id and pay > e.pay)
order by 1, 2;
--= A|2
--= A|3
--= B|4
--= C|NULL
--= D|NULL
--= NULL|1
--= NULL|5

-- Outer rows that differ from run to run are computed once, and the order of sorted ones is kept.
select count(*) from (select id from emp fetch first 2 rows only) e
where (select count(*) from emp where id >= e.id and id <= e.id) = 1;
--= 2
select id from (select * from emp order by id desc) e
where exists (select * from dept where id = e.dept) and rownum <= 2;
--= 4
--= 3
