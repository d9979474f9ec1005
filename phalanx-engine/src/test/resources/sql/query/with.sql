-- Named queries.
create table dept (dno integer not null, dname varchar2(10));
insert into dept values (10, 'Tools'), (20, 'Sales'), (30, 'Empty');
create table emp (id integer not null, name varchar2(10), dno integer, pay number(7,2), boss integer);
insert into emp values
  (1, 'Ada', 10, 300, null), (2, 'Bo', 10, 100, 1), (3, 'Cy', 20, 200, 1),
  (4, 'Di', 20, 200, 3), (5, 'Ed', 20, null, 3), (6, 'Flo', null, 50, null);

with totals (d, total) as (select dno, sum(pay) from emp group by dno)
select d from totals where total = (select min(total) from totals);
--= NULL
with rich as (select id, dno from emp where pay >= 200), counted as (select dno, count(*) n from rich group by dno)
select a.dno, b.dno from counted a join counted b on a.n < b.n;
--= 10|20
with unused as (select 1 / 0 from emp), everyone as (select * from emp)
select count(*) from everyone a, everyone b;
--= 36
with once as (select id from emp where id > 4) select id from once order by id desc;
--has \A6\n5\z

-- The innermost definition wins, and one that is named after a table can read that table.
with emp as (select id from emp where id < 3)
select (select count(*) from emp), (with emp as (select 9 id from emp) select sum(id) from emp) from dual;
--= 2|18

-- A definition may use the columns of an enclosing query.
select dname, (with staff as (select id from emp where emp.dno = d.dno), again as (select id + 0 id from staff)
               select count(*) from again a, again b)
from dept d order by dno;
--= Tools|4
--= Sales|9
--= Empty|0
select dname, (with paid as (select dno from emp where pay > 0)
               select count(*) from paid a, paid b where a.dno = d.dno and b.dno = d.dno)
from dept d order by dno;
--= Tools|4
--= Sales|4
--= Empty|0

-- Every reader sees a definition's order.
with sorted as (select id from emp order by id desc)
select (select sum(id) from sorted where rownum <= 2), (select id from sorted where rownum = 1) from dual;
--= 11|6
