-- Forms of Oracle SQL that are refused rather than answered wrongly.
create table dept (dno integer not null, dname varchar2(10));
insert into dept values (10, 'Tools'), (20, 'Sales'), (30, 'Empty');
create table emp (id integer not null, name varchar2(10), dno integer, pay number(7,2), boss integer);
insert into emp values
  (1, 'Ada', 10, 300, null), (2, 'Bo', 10, 100, 1), (3, 'Cy', 20, 200, 1),
  (4, 'Di', 20, 200, 3), (5, 'Ed', 20, null, 3), (6, 'Flo', null, 50, null);

select id from emp fetch first (select 1 from dual) rows only;
--! ORA-03001
select id from emp fetch first 'few' rows only;
--! ORA-01722
select level from emp;
--! ORA-01788
