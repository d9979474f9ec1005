create table a (k int, v int);
create table b (k int, f varchar2(1));
create table c (k int, v int, name varchar2(5));
insert into a values (1, 10), (2, 20), (3, 30);
insert into b values (1, 'x'), (2, 'y');
insert into c values (1, 10, 'one'), (2, 99, 'two');

select * from b, a where a.k = b.k(+) order by a.k;
--columns K|F|K|V
--= 1|x|1|10
--= 2|y|2|20
--= NULL|NULL|3|30
select a.k, f from a, b where a.k = b.k(+) and upper(f(+)) in ('X', 'Z') order by 1;
--= 1|x
--= 2|NULL
--= 3|NULL
-- A condition without the mark applies after the join.
select a.k from a, b where a.k = b.k(+) and f = 'x';
--= 1
select a.k from a, b where a.k = b.k(+) and b.k is null;
--= 3
-- A chain, and a table that is optional to two others.
select a.k, f, name from c, b, a where b.k = c.k(+) and a.k = b.k(+) order by 1;
--= 1|x|one
--= 2|y|two
--= 3|NULL|NULL
select a.k, name from a, b, c where a.k = b.k and c.k(+) = b.k and c.v(+) = a.v order by 1;
--= 1|one
--= 2|NULL
-- A mark that relates its table to no other only filters.
select a.k from a, b where a.k = b.k and f(+) = 'y';
--= 2
select count(*) from a, b where a.k = b.k(+) and rownum <= 2;
--= 2

select 1 from a, b where a.k(+) = b.k(+);
--! ORA-01468
select 1 from a, b where a.k(+) = b.k and a.v = b.k(+);
--! ORA-01416
select 1 from a, b where a.k = b.k(+) + b.k;
--! ORA-01416
select 1 from a, b where a.k = b.k(+) or a.v = 10;
--! ORA-01719
select 1 from a, b where a.k = b.k(+) and f(+) = (select 'x' from dual);
--! ORA-01799
select 1 from a join c on a.k = c.k, b where a.k = b.k(+);
--! ORA-25156
select 1 from a where exists (select 1 from b where b.k = a.k(+));
--! ORA-01705
select b.k(+) from a, b;
--! ORA-30563
select 1 from a, b where a.k = b.nothing(+);
--! ORA-00904

-- The joins come before a hierarchy, and a subquery has its own.
select a.k, f, level from a, b where a.k = b.k(+) start with a.k = 2 connect by prior a.k = a.k - 1;
--= 2|y|1
--= 3|NULL|2
update c set v = (select count(*) from a, b where a.k = b.k(+) and a.k > c.k);
select v from c order by k;
--= 2
--= 1
