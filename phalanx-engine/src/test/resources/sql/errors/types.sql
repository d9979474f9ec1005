-- Values of the wrong type, or too many or too few of them.
create table dept (dno integer not null, dname varchar2(10));
insert into dept values (10, 'Tools'), (20, 'Sales'), (30, 'Empty');
create table emp (id integer not null, name varchar2(10), dno integer, pay number(7,2), boss integer);
insert into emp values
  (1, 'Ada', 10, 300, null), (2, 'Bo', 10, 100, 1), (3, 'Cy', 20, 200, 1),
  (4, 'Di', 20, 200, 3), (5, 'Ed', 20, null, 3), (6, 'Flo', null, 50, null);

select id from emp where pay = date '2024-01-01';
--! ORA-00932
--! line 1, column 30
select case when id = 1 then 'a' else 1 end from emp;
--! ORA-00932
select sum(sysdate) from emp;
--! ORA-00932
select sysdate * 2;
--! ORA-00932
select cast(1 as date);
--! ORA-00932
select id from emp where pay;
--! ORA-00920
select id from emp where id in (1, 'one');
--! ORA-01722
select nvl(1);
--! ORA-00909: invalid number of arguments: NVL takes 2, not 1 at line 1, column 8
select decode(1, 2);
--! ORA-00909
select sum(id, pay) from emp;
--! ORA-00909
select mod(1);
--! ORA-00909
--! line 1, column 8
select upper(distinct name) from emp;
--! ORA-30482

select (select id, name from emp where id = 1);
--! ORA-00913
select 1 from emp where id in (select id, pay from emp);
--! ORA-00913
select 1 from emp where (id, pay) in (select id from emp);
--! ORA-00947
select 1 from emp where (id, pay) in ((1, 2), (3));
--! ORA-00947
select (1, 2) + 1;
--! ORA-00913
select 1 from emp where (id, pay) < (1, 2);
--! ORA-01796
values (1, 2), (3);
--! ORA-00947
select id from emp union select dno, dname from dept;
--! ORA-01789
select id from emp union all select dname from dept;
--! ORA-01790
