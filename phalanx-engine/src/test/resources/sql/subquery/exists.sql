create table dept (id number, name varchar2(5), budget number);
insert into dept values (1, 'A', 100), (2, 'B', 0), (3, 'C', null), (null, 'D', 50);
create table emp (id number, dept number, pay number);
insert into emp values (1, 1, 10), (2, 1, 20), (3, 1, 20), (4, 2, null), (5, null, 30);

select name from dept d where exists (select * from emp where dept = d.id) order by 1;
--= A
--= B
select name from dept d where not exists (select * from emp where dept = d.id) order by 1;
--= C
--= D
select id from emp e where exists (select * from emp where dept = e.dept and pay > e.pay);
--= 1
select name from dept d where budget = 50 or exists (select * from emp where dept = d.id) order by 1;
--= A
--= B
--= D
select name, case when exists (select * from emp where pay > d.budget) then 1 else 0 end from dept d order by 1;
--= A|0
--= B|1
--= C|0
--= D|0

-- Not correlated.
select count(*) from dept where exists (select * from emp where pay > 25);
--= 4
select count(*) from dept where exists (select * from emp where pay > 99);
--= 0

-- The select list is never evaluated, and an aggregate without keys always has a row.
select count(*) from dept d where exists (select 1 / 0 from emp where dept = d.id);
--= 2
select count(*) from dept d where exists (select max(pay) from emp where dept = d.id);
--= 4
select name from dept d where exists (select 1 from emp where dept = d.id having count(*) = 0) order by 1;
--= C
--= D
select name from dept d where exists (select 1 from emp where dept = d.id offset 1 rows);
--= A
