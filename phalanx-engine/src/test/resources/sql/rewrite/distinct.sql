create table dept (id number, name varchar2(5), budget number);
insert into dept values (1, 'A', 100), (2, 'B', 0), (3, 'C', null), (null, 'D', 50);
create table emp (id number, dept number, pay number);
insert into emp values (1, 1, 10), (2, 1, 20), (3, 1, 20), (4, 2, null), (5, null, 30);

select count(distinct pay), sum(distinct pay), avg(distinct pay), max(distinct pay) from emp;
--= 3|60|20|30
select dept, count(distinct pay), count(*), count(pay), sum(pay), min(id) from emp group by dept order by 1;
--= 1|2|3|3|50|1
--= 2|0|1|0|NULL|4
--= NULL|1|1|1|30|5
select count(distinct pay), count(*), sum(pay) from emp where id > 9;
--= 0|0|NULL
select dept, count(distinct dept) from emp group by dept order by 1;
--= 1|1
--= 2|1
--= NULL|0

-- Several arguments, over a table and over a join.
select dept, count(distinct pay), count(distinct mod(id, 2)), count(*) from emp group by dept order by 1;
--= 1|2|2|3
--= 2|0|1|1
--= NULL|1|1|1
select name, count(distinct pay), sum(distinct mod(e.id, 2)), count(*), sum(pay)
from emp e left join dept d on d.id = e.dept group by name order by 1;
--= A|2|1|3|50
--= B|0|0|1|NULL
--= NULL|1|1|1|30
select count(distinct pay), count(distinct name), count(*) from emp e join dept d on d.id = e.dept + 9;
--= 0|0|0

-- A SUM beside a DISTINCT aggregate is still rounded only once.
create table long_numbers as
select mod(level, 2) g, 78338180816135626339912515626915.891907 w from dual connect by level <= 4;
select sum(w), count(distinct g), count(*) from long_numbers;
--= 313352723264542505359650062507663.56763|2|4
