-- The ways to write a subquery.
create table dept (dno integer not null, dname varchar2(10));
insert into dept values (10, 'Tools'), (20, 'Sales'), (30, 'Empty');
create table emp (id integer not null, name varchar2(10), dno integer, pay number(7,2), boss integer);
insert into emp values
  (1, 'Ada', 10, 300, null), (2, 'Bo', 10, 100, 1), (3, 'Cy', 20, 200, 1),
  (4, 'Di', 20, 200, 3), (5, 'Ed', 20, null, 3), (6, 'Flo', null, 50, null);

select (select name from emp where id = 2), (select name from emp where id = 9);
--= Bo|NULL
select (select name from emp where dno = 10);
--! ORA-01427
select dname from dept d where not exists (select * from emp where dno = d.dno);
--= Empty
select dno, dno in (select dno from emp), dno not in (select dno from emp where id < 6) from dept order by 1;
--= 10|true|false
--= 20|true|false
--= 30|NULL|true
select id from emp where (dno, pay) in (select dno, max(pay) from emp group by dno) order by id;
--has \A1\n3\n4\z
select id from emp where (dno, pay) not in (select 20, 200 from dual) order by id;
--has \A1\n2\n6\z
select id from emp where pay > all (select pay from emp where dno = 20 and id < 5);
--= 1
select count(*) from emp where pay > all (select pay from emp where dno = 20);
--= 0
select count(*) from emp where pay > all (select pay from emp where dno = 30);
--= 6
select id from emp where pay < any (select pay from emp where dno = 20) order by id;
--has \A2\n6\z

-- Either side is converted to meet the other.
select id from emp where id in (select '02' from dual);
--= 2
select count(*) from dual where '02' in (select id from emp) and 'a ' in (select 'a' from dept);
--= 1
select null in (select id from emp), 1 in (select null from dual);
--= NULL|NULL

-- Syntax that uses its operand twice works on a subquery too.
select dname from dept d where (select count(*) from emp where dno = d.dno) between dno / 10 and 2;
--= Tools
select case (select count(*) from emp where dno = d.dno) when 0 then 'none' when 2 then 'two' else dname end,
       nullif((select max(id) from emp), dno / 5)
from dept d order by dno;
--= two|6
--= Sales|6
--= none|NULL
select count(*) from dual where (select max(id) from emp) in (5, 6);
--= 1
