-- Names that mean nothing, or more than one thing.
create table dept (dno integer not null, dname varchar2(10));
insert into dept values (10, 'Tools'), (20, 'Sales'), (30, 'Empty');
create table emp (id integer not null, name varchar2(10), dno integer, pay number(7,2), boss integer);
insert into emp values
  (1, 'Ada', 10, 300, null), (2, 'Bo', 10, 100, 1), (3, 'Cy', 20, 200, 1),
  (4, 'Di', 20, 200, 3), (5, 'Ed', 20, null, 3), (6, 'Flo', null, 50, null);

select id,
       nmae from emp;
--! ORA-00904: "NMAE": invalid identifier (did you mean "NAME"?) at line 2, column 8
select "name" from emp;
--! ORA-00904: "name": invalid identifier (did you mean "NAME"?)
select e.bos from emp e;
--! ORA-00904: "E"."BOS": invalid identifier (did you mean "BOSS"?)
select emp.id from emp e;
--! ORA-00904: "EMP"."ID": invalid identifier (did you mean "E"."ID"?)
select x.* from emp;
--! ORA-00904: "X"
select length from emp;
--! ORA-00904: "LENGTH"
select frobnicate(id) from emp;
--! ORA-00904: "FROBNICATE": invalid identifier (there is no such function)
select unpad(name) from emp;
--! ORA-00904
select pay * 2 twice from emp where twice > 1;
--! ORA-00904
select * from dept d, (select * from emp where dno = d.dno);
--! ORA-00904: "D"."DNO"
select * from emp join dept using (id);
--! ORA-00904: "ID": invalid identifier (the join's right side has no such column)
select * from table(nothing.here(1));
--! ORA-00904
select * from dpet;
--! ORA-00942: table or view "DPET" does not exist (did you mean "DEPT"?) at line 1, column 15
select *;
--! ORA-00923

select dno from emp, dept;
--! ORA-00918: column "DNO" is ambiguously defined; write "EMP"."DNO" or "DEPT"."DNO" at line 1, column 8
select emp.id from emp, emp;
--! ORA-00918
select n from (select id n, pay n from emp);
--! ORA-00918
select id n, pay n from emp order by n;
--! ORA-00960
select * from (select id, name from emp) v (a);
--! ORA-01730
select * from (select id, name from emp) v (a, a);
--! ORA-00957

with unused as (select nothing from emp) select 1 from dual;
--! ORA-00904
with a as (select 1 from b), b as (select 1 from dual) select * from a;
--! ORA-00942
with a as (select 1 from dual), a as (select 2 from dual) select * from a;
--! ORA-00955
