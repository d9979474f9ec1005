create table dept (id number, name varchar2(5), budget number);
insert into dept values (1, 'A', 100), (2, 'B', 0), (3, 'C', null), (null, 'D', 50);
create table emp (id number, dept number, pay number);
insert into emp values (1, 1, 10), (2, 1, 20), (3, 1, 20), (4, 2, null), (5, null, 30);

-- What can fail never sees a row that the query as written spares it.
select name from dept where budget <> 0 and 100 / budget = 1;
--= A
select name from dept where not (budget = 0 or 100 / budget <> 1);
--= A
select name from (select * from dept where budget <> 0) where 100 / budget = 2;
--= D
select name from (select name, 100 / budget share_of from dept where budget <> 0) where share_of = 2;
--= D
select distinct name from (select d.* from dept d join emp e on e.dept = d.id where pay > 0) where 100 / budget = 1;
--= A
select name from dept where id in (select dept from emp where pay > 0) and 100 / budget = 1;
--= A
select pay from emp group by pay having count(*) > 1 and 10 / (pay - 10) = 1;
--= 20
select name from dept where (budget > 60 and 100 / budget >= 1) or (budget = 50 and 100 / budget >= 1) order by 1;
--= A
--= D
select count(*) from dept d, emp e
where (d.budget > e.pay and 100 / d.budget = 1) or (d.budget > e.id and 100 / d.budget = 2);
--= 9
select count(*) from dept where case when id > 9 then 1 / 0 else 1 end = 1;
--= 4

select name from dept where 100 / budget = 1;
--! ORA-01476
