create table dept (id number, name varchar2(5), budget number);
insert into dept values (1, 'A', 100), (2, 'B', 0), (3, 'C', null), (null, 'D', 50);
create table emp (id number, dept number, pay number);
insert into emp values (1, 1, 10), (2, 1, 20), (3, 1, 20), (4, 2, null), (5, null, 30);

select name from dept where id in (select dept from emp) order by 1;
--= A
--= B

-- One NULL among the values leaves no row for NOT IN, and no values at all leave every row.
select count(*) from dept where id not in (select dept from emp);
--= 0
select name from dept where id not in (select dept from emp where dept is not null);
--= C
select count(*) from dept where id not in (select dept from emp where id > 9);
--= 4
select count(*) from dept where 7 not in (select dept from emp);
--= 0

-- All three truth values.
select name, id in (select dept from emp) from dept order by 1;
--= A|true
--= B|true
--= C|NULL
--= D|NULL
select name, id in (select dept from emp where dept = 1) from dept order by 1;
--= A|true
--= B|false
--= C|false
--= D|NULL
select name, 20 in (select pay from emp where dept = d.id) from dept d order by 1;
--= A|true
--= B|NULL
--= C|false
--= D|false
select name from dept d where budget not in (select pay from emp where dept = d.id) order by 1;
--= A
--= C
--= D

-- Rows differ once any pair of values does, whatever the others are.
select name from dept where (id, budget) not in (select dept, pay from emp) order by 1;
--= A
select name from dept where (id, budget) not in (select dept, pay from emp where dept = 1) order by 1;
--= A
--= B
--= C
--= D
select name, (id, budget / 10) in (select dept, pay from emp) from dept order by 1;
--= A|true
--= B|NULL
--= C|NULL
--= D|NULL

select id from emp where pay > any (select pay from emp) order by 1;
--= 2
--= 3
--= 5
select id from emp where pay >= all (select pay from emp where pay is not null);
--= 5
select count(*) from emp where pay >= all (select pay from emp);
--= 0
select count(*) from emp where pay > all (select pay from emp where id > 9);
--= 5
select id from emp where pay = all (select pay from emp where id in (2, 3)) order by 1;
--= 2
--= 3
select id from emp e where pay >= all (select pay from emp where dept = e.dept) order by 1;
--= 2
--= 3
--= 5
select id from emp e where pay in (select max(pay) from emp where dept = e.dept) order by 1;
--= 2
--= 3
