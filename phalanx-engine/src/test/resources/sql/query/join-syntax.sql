-- The ways to write a join.
create table dept (dno integer not null, dname varchar2(10));
insert into dept values (10, 'Tools'), (20, 'Sales'), (30, 'Empty');
create table emp (id integer not null, name varchar2(10), dno integer, pay number(7,2), boss integer);
insert into emp values
  (1, 'Ada', 10, 300, null), (2, 'Bo', 10, 100, 1), (3, 'Cy', 20, 200, 1),
  (4, 'Di', 20, 200, 3), (5, 'Ed', 20, null, 3), (6, 'Flo', null, 50, null);

select count(*) from emp cross join dept;
--= 18
select name, dname from emp e right join dept d on e.dno = d.dno and pay > 150 order by 2, 1;
--= NULL|Empty
--= Cy|Sales
--= Di|Sales
--= Ada|Tools
select * from (select id, dno from emp where id = 1) e right join dept d on e.dno = d.dno order by d.dno;
--= 1|10|10|Tools
--= NULL|NULL|20|Sales
--= NULL|NULL|30|Empty

-- USING makes one column of two, and puts it first.
select * from emp join dept using (dno) where id = 2;
--columns DNO|ID|NAME|PAY|BOSS|DNAME
--= 10|2|Bo|100|1|Tools
select dno, count(id) from emp right join dept using (dno) group by dno order by dno;
--= 10|2
--= 20|3
--= 30|0
select dno, count(dname) from emp natural left join dept group by dno order by dno;
--= 10|2
--= 20|3
--= NULL|0
select * from (values (1, 'a'), (2, 'b')) l (k, x) full join (values (2, 'c'), (3, 'd')) r (k, y) using (k)
order by k;
--= 1|a|NULL
--= 2|b|c
--= 3|NULL|d
select k, l.k, r.k from (values (1), (2)) l (k) natural full join (values (2), (3)) r (k)
  full join (values (3), (4)) s (k) using (k)
order by 1;
--= 1|1|NULL
--= 2|2|2
--= 3|NULL|3
--= 4|NULL|NULL

-- NATURAL with no name in common pairs every row with every other.
select count(*) from dept natural join (select id from emp);
--= 18
select d.dname, b.name from dept d left join (emp e join emp b on e.boss = b.id and e.id = 4) on e.dno = d.dno
order by d.dno;
--= Tools|NULL
--= Sales|Cy
--= Empty|NULL
