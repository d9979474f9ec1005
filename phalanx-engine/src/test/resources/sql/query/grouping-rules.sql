-- GROUP BY, HAVING and aggregates.
create table dept (dno integer not null, dname varchar2(10));
insert into dept values (10, 'Tools'), (20, 'Sales'), (30, 'Empty');
create table emp (id integer not null, name varchar2(10), dno integer, pay number(7,2), boss integer);
insert into emp values
  (1, 'Ada', 10, 300, null), (2, 'Bo', 10, 100, 1), (3, 'Cy', 20, 200, 1),
  (4, 'Di', 20, 200, 3), (5, 'Ed', 20, null, 3), (6, 'Flo', null, 50, null);

select dno, count(*), count(pay), sum(pay), avg(pay), min(name), max(pay) from emp group by dno order by dno;
--= 10|2|2|400|200|Ada|300
--= 20|3|2|400|200|Cy|200
--= NULL|1|1|50|50|Flo|50
select count(*), count(pay), sum(pay), avg(pay), avg(cast(pay as binary_double)) from emp where id > 9;
--= 0|0|NULL|NULL|NULL
select avg(id), avg(cast(id as binary_double)), sum('2'), count(null), count('x'), sum(null), nvl(max(null), 1) from emp;
--= 3.5|3.5|12|0|6|NULL|1
select count(distinct pay), sum(distinct pay), avg(distinct pay), max(distinct pay), count(distinct 1) from emp;
--= 4|650|162.5|300|1

-- An expression matches a key however its columns are qualified.
select mod(e.id, 2) * 10, count(*) from emp e group by mod(id, 2) order by 1;
--= 0|3
--= 10|3
select (dno + 1) * 2, dno + 1 from emp where dno = 10 group by (dno + 1) * 2, dno + 1;
--= 22|11
select decode(dno, 10, 'ten', 'other'), count(*) from emp group by decode(dno, 10, 'ten', 'other') order by 1;
--= other|4
--= ten|2
select 'all', count(*) from emp group by 'all', null;
--= all|6
select count(*) from emp where id > 9 group by 'all';
--count 0
select * from dept group by dname, dno, dno having dno = 30;
--= 30|Empty

-- GROUP BY and HAVING can use an alias, but a column of that name wins.
select mod(id, 2) odd, sum(id) total from emp group by odd having total > 10;
--= 0|12
select mod(id, 2) id from emp group by id order by 1;
--count 6
select (select dname from dept where dept.dno = emp.dno) d, count(*) from emp group by d order by d;
--= Sales|3
--= Tools|2
--= NULL|1

select count(*) from emp having min(id) = 1;
--= 6
select 1 from emp having count(*) > 6;
--count 0
select 'one' from emp having 1 = 1;
--= one
select dno from emp group by dno having count(*) > (select count(*) from emp where boss = 1);
--= 20
select dno, (select dname from dept d where d.dno = e.dno) from emp e
group by dno having exists (select 1 from dept d where d.dno = e.dno and dname like 'T%');
--= 10|Tools
select avg((select d.dno from dept d where d.dno = e.dno)) from emp e;
--= 16
select dno, (select sum(e.id * d.dno) from emp e where e.id < 3) from dept d order by 1;
--= 10|30
--= 20|60
--= 30|90

-- An aggregate of aggregates sums up the groups.
select max(count(*)), min(sum(pay)), count(*) from emp group by dno;
--= 3|50|3
select avg(sum(id)) from emp group by dno having dno is not null;
--= 7.5
