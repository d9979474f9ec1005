-- Columns and aggregates where they cannot be.
create table dept (dno integer not null, dname varchar2(10));
insert into dept values (10, 'Tools'), (20, 'Sales'), (30, 'Empty');
create table emp (id integer not null, name varchar2(10), dno integer, pay number(7,2), boss integer);
insert into emp values
  (1, 'Ada', 10, 300, null), (2, 'Bo', 10, 100, 1), (3, 'Cy', 20, 200, 1),
  (4, 'Di', 20, 200, 3), (5, 'Ed', 20, null, 3), (6, 'Flo', null, 50, null);

select name, count(*) from emp;
--! ORA-00937: not a single-group group function: "NAME" needs an aggregate or a GROUP BY at line 1, column 8
select rownum, max(id) from emp;
--! ORA-00937
select id from emp order by count(*);
--! ORA-00937
select dno, name from emp group by dno;
--! ORA-00979: not a GROUP BY expression: group by "NAME" or aggregate it at line 1, column 13
select * from dept group by dno;
--! ORA-00979
select id + 2 from emp group by id + 1;
--! ORA-00979
select dno from emp group by dno having pay > 0;
--! ORA-00979
select dno from emp group by dno order by pay;
--! ORA-00979
select (select 1 from dept where dno = e.id) from emp e group by dno;
--! ORA-00979
select dno, count(*) from emp group by 1;
--! a number in GROUP BY is a constant, not a position
select id from emp where sum(pay) > 1;
--! ORA-00934: group function is not allowed in WHERE; use HAVING
select count(*) n from emp group by n;
--! ORA-00934
select 1 from emp join dept on count(*) = 1;
--! ORA-00934
select max(count(*)) from emp;
--! ORA-00978
select min(max(count(*))) from emp group by dno;
--! ORA-00935
select dno, max(count(*)) from emp group by dno;
--! ORA-00937
select distinct dno from emp order by pay;
--! ORA-01791
select distinct dno from emp group by dno order by count(*);
--! ORA-01791
select id, name from emp order by 3;
--! ORA-01785
select id from emp order by 0;
--! ORA-01785
