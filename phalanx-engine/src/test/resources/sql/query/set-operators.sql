-- UNION, INTERSECT, MINUS and VALUES.
create table dept (dno integer not null, dname varchar2(10));
insert into dept values (10, 'Tools'), (20, 'Sales'), (30, 'Empty');
create table emp (id integer not null, name varchar2(10), dno integer, pay number(7,2), boss integer);
insert into emp values
  (1, 'Ada', 10, 300, null), (2, 'Bo', 10, 100, 1), (3, 'Cy', 20, 200, 1),
  (4, 'Di', 20, 200, 3), (5, 'Ed', 20, null, 3), (6, 'Flo', null, 50, null);

select dno d from emp union select dno from dept order by d desc;
--columns D
--has \ANULL\n30\n20\n10\z
select count(*) from (select dno from emp union all select dno from dept);
--= 9
select dno from emp intersect select dno from dept order by 1;
--has \A10\n20\z
select dno from dept minus select dno from emp;
--= 30

-- NULL equals NULL here.
select dno, boss from emp intersect select null, null from dual;
--= NULL|NULL
select dno from emp except select null from dual order by -dno;
--has \A20\n10\z

-- With ALL, each row on the right matches one on the left.
select dno from emp minus all select dno from dept order by 1;
--has \A10\n20\n20\nNULL\z
select dno from emp intersect all select * from (values (20), (20), (10), (30)) order by 1;
--has \A10\n20\n20\z

-- All operators have one precedence.
select 1 union select 2 intersect select 2;
--= 2
select count(*) from (select 1 union select 1 union all select 1);
--= 2
select count(*) from (select 1 union all select 1 union select 1);
--= 1
select id from emp union all select dno from dept order by 1 desc fetch first 2 rows only;
--has \A30\n20\z

-- Each column gets a type that holds all of its values.
select 1 union all select 2.5d union all select null order by 1;
--has \A1\n2.5\nNULL\z
select date '2024-01-01' union select timestamp '2024-01-01 00:00:00' union select timestamp '2024-01-01 00:00:00.5'
order by 1;
--= 2024-01-01
--= 2024-01-01 00:00:00.5
select length(t) from (select 'a' t union select 'a  ') order by 1;
--has \A1\n3\z
select * from (select null n union all select null) union all select date '2024-02-03' order by 1;
--has \A2024-02-03\nNULL\nNULL\z

values (2, 'b'), (1, null) order by 1;
--columns COLUMN1|COLUMN2
--= 1|NULL
--= 2|b
select n from (values (1 + 1), ((select max(id) from emp)), (0.5)) v (n) order by n;
--has \A0.5\n2\n6\z
select id, (select max(n) from (values (3), (e.id)) v (n)) from emp e where id in (2, 5) order by 1;
--= 2|3
--= 5|5
