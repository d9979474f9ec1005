-- How names are resolved, and what the columns of a result are called.
create table dept (dno integer not null, dname varchar2(10));
insert into dept values (10, 'Tools'), (20, 'Sales'), (30, 'Empty');
create table emp (id integer not null, name varchar2(10), dno integer, pay number(7,2), boss integer);
insert into emp values
  (1, 'Ada', 10, 300, null), (2, 'Bo', 10, 100, 1), (3, 'Cy', 20, 200, 1),
  (4, 'Di', 20, 200, 3), (5, 'Ed', 20, null, 3), (6, 'Flo', null, 50, null);

select * from dept order by dno;
--columns DNO|DNAME
--= 10|Tools
--= 20|Sales
--= 30|Empty
select d.*, e.name, d.dno from emp e, dept d where e.dno = d.dno and id = 3;
--columns DNO|DNAME|NAME|DNO
--= 20|Sales|Cy|20
select emp.id, pay + 1, upper( name ), 'x', pay as "Mixed Case", null from emp where id = 2;
--columns ID|PAY+1|UPPER(NAME)|'X'|Mixed Case|NULL
--= 2|101|BO|x|100|NULL
select "COUNT(*)" from (select count(*) from emp);
--= 6
select b, a from (select id, name from emp) v (a, b) where a = 1;
--= Ada|1
select dummy, 1 + 1 from sys.dual;
--= X|2
select 6 * 7;
--= 42
select count(*) from dual where sysdate > date '2020-01-01' and current_date = sysdate;
--= 1

-- The nearest block that has a name provides it, however far out that is.
select dname from dept where exists (select 1 from emp where dno = 20 and dname = 'Empty');
--= Empty
select dname from dept d
where exists (select 1 from emp e where exists (select 1 from emp f
  where f.boss = e.id and f.dno = d.dno and f.pay is null));
--= Sales
select dname, (select count(*) from (select id from emp where emp.dno = d.dno)) from dept d order by dno;
--= Tools|2
--= Sales|3
--= Empty|0
select (select max(t.id) + t2.dno from emp t) from dept t2 where dname = 'Tools';
--= 16
select count(*) from dept t where exists (select 1 from emp t where t.dname = 'Tools' and t.id = 1);
--= 1

-- A table hides DUAL.
create table dual as select 7 dummy from dept;
select sum(dummy) from dual;
--= 21
