-- DELETE takes any condition that a query does.
create table dept (dno integer not null, dname varchar2(10));
insert into dept values (10, 'Tools'), (20, 'Sales'), (30, 'Empty');
create table emp (id integer not null, name varchar2(10), dno integer, pay number(7,2), boss integer);
insert into emp values
  (1, 'Ada', 10, 300, null), (2, 'Bo', 10, 100, 1), (3, 'Cy', 20, 200, 1),
  (4, 'Di', 20, 200, 3), (5, 'Ed', 20, null, 3), (6, 'Flo', null, 50, null);

delete from emp where pay is null;
--count 1
delete emp e where e.pay < (select max(pay) from emp where dno = e.dno);
--count 1
delete from dept where not exists (select 1 from emp where emp.dno = dept.dno);
--count 1
select id from emp order by id;
--has \A1\n3\n4\n6\z
delete from emp where dno = 20 and rownum = 1;
--count 1
delete from emp where id in (select dno from dept) or null;
--count 0
delete from emp where count(*) > 1;
--! ORA-00934
delete from dual;
--! ORA-01732
delete from emp;
--count 3
select count(*) from emp;
--= 0
