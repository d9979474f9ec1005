-- ORDER BY, DISTINCT and row limits.
create table dept (dno integer not null, dname varchar2(10));
insert into dept values (10, 'Tools'), (20, 'Sales'), (30, 'Empty');
create table emp (id integer not null, name varchar2(10), dno integer, pay number(7,2), boss integer);
insert into emp values
  (1, 'Ada', 10, 300, null), (2, 'Bo', 10, 100, 1), (3, 'Cy', 20, 200, 1),
  (4, 'Di', 20, 200, 3), (5, 'Ed', 20, null, 3), (6, 'Flo', null, 50, null);

select id from emp order by pay, id desc;
--has \A6\n2\n4\n3\n1\n5\z
select id from emp order by pay desc, id;
--has \A5\n1\n3\n4\n2\n6\z
select id from emp order by pay desc nulls last, dno nulls first, -id;
--has \A1\n4\n3\n2\n6\n5\z
select name, id from emp where id < 4 order by 'constant', 2 desc, id;
--= Cy|3
--= Bo|2
--= Ada|1

-- A name of the select list hides a column, except inside an aggregate.
select -id id from emp where id < 4 order by id;
--has \A-3\n-2\n-1\z
select -id id from emp where id < 4 order by emp.id;
--has \A-1\n-2\n-3\z
select id * 2 twice from emp where id < 4 order by mod(twice, 4), name desc;
--has \A4\n6\n2\z
select dno, sum(id) id from emp group by dno order by sum(id) desc;
--= 20|12
--= NULL|6
--= 10|3
select dno from emp group by dno order by count(*), dno;
--has \ANULL\n10\n20\z
select e.dno from emp e join dept d on e.dno = d.dno where id in (1, 3) order by dno desc;
--has \A20\n10\z
select dname from dept d order by (select count(*) from emp where emp.dno = d.dno);
--has \AEmpty\nTools\nSales\z

select distinct dno, pay from emp order by emp.dno, -pay;
--= 10|300
--= 10|100
--= 20|200
--= 20|NULL
--= NULL|50
select distinct dno, dno + pay from emp where pay > 100 order by dno + pay;
--= 20|220
--= 10|310
select distinct count(*) from emp group by boss order by count(*);
--= 2

select id from emp order by id offset 1 row fetch next 2 rows only;
--has \A2\n3\z
select id from emp order by id desc fetch first row only;
--= 6
select id from emp order by id limit 1 + 1 offset 4;
--has \A5\n6\z
select id from emp order by id offset 4.9 rows fetch first 1.9 rows only;
--= 5
select id from emp order by id offset -3 rows fetch first '1' rows only;
--= 1
select id from emp order by id offset 5 rows fetch first 1e30 rows only;
--= 6
select id from emp fetch first -1 rows only;
--count 0
select id from emp fetch first null rows only;
--count 0
select id from emp offset null rows;
--count 0
(select id from emp order by id fetch first 2 rows only) order by 1 desc;
--has \A2\n1\z
