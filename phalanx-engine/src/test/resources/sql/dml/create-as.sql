-- CREATE TABLE AS SELECT takes names and types from its query.
create table dept (dno integer not null, dname varchar2(10));
insert into dept values (10, 'Tools'), (20, 'Sales'), (30, 'Empty');
create table emp (id integer not null, name varchar2(10), dno integer, pay number(7,2), boss integer);
insert into emp values
  (1, 'Ada', 10, 300, null), (2, 'Bo', 10, 100, 1), (3, 'Cy', 20, 200, 1),
  (4, 'Di', 20, 200, 3), (5, 'Ed', 20, null, 3), (6, 'Flo', null, 50, null);

create table copied as select id, pay, 'abc' tag, null nothing, id * 2, upper(name) from emp where id = 1;
select * from copied;
--columns ID|PAY|TAG|NOTHING|COLUMN5|COLUMN6
--= 1|300|abc|NULL|2|ADA

-- A column keeps its type, a literal is a CHAR, and a bare NULL is a VARCHAR2.
insert into copied (id, pay, tag, nothing) values (2, 1.005, 'x', 'some text');
select pay, length(tag), nothing from copied where id = 2;
--= 1.01|3|some text
insert into copied (id, tag) values (3, 'abcd');
--! ORA-12899

create table renamed (d, n) as select dno, count(*) from emp group by dno;
select n from renamed where d = 20;
--= 3
create table failed as select e.dno, d.dno from emp e, dept d;
--! ORA-00957
create table failed (a) as select * from dept;
--! ORA-01730
select * from failed;
--! ORA-00942
