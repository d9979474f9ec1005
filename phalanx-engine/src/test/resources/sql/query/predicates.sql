-- Conditions, in three-valued logic.
create table dept (dno integer not null, dname varchar2(10));
insert into dept values (10, 'Tools'), (20, 'Sales'), (30, 'Empty');
create table emp (id integer not null, name varchar2(10), dno integer, pay number(7,2), boss integer);
insert into emp values
  (1, 'Ada', 10, 300, null), (2, 'Bo', 10, 100, 1), (3, 'Cy', 20, 200, 1),
  (4, 'Di', 20, 200, 3), (5, 'Ed', 20, null, 3), (6, 'Flo', null, 50, null);

select id from emp where id in (2, 4, 4, 9) order by id;
--has \A2\n4\z
select 1 in (1, null), 2 in (1, null), 1 not in (1, null), 2 not in (1, null), null in (1, 2);
--= true|NULL|false|NULL|NULL
select id from emp where 3 in (id, boss, 7) order by id;
--has \A3\n4\n5\z
select id from emp where id in ('01', 1 + 1, 3.0, 4.5, 5d) order by id;
--has \A1\n2\n3\n5\z
select '07' in (7, 8), '07' in ('7', '8'), date '2024-03-01' in ('01-MAR-24', '02-MAR-24');
--= true|false|true
select id from emp where (dno, pay) in ((10, 100), (20, 200), (null, 50)) order by id;
--has \A2\n3\n4\z
select (1, 2) = (1, 2), (1, 2) <> (1, 3), (1, null) = (1, 2), (1, null) = (2, 2);
--= true|true|NULL|false
select 2 > any (1, 3), 2 > all (1, 3), 2 <> all (1, 3), 2 = all (2, 2), 2 > all (1, null);
--= true|false|true|true|NULL
select 2 between 1 and 2, 2 between 3 and 1, 2 not between null and 1, 2 between null and 3;
--= true|false|true|NULL
select name from emp where name like '_o' or name not like '%' order by 1;
--= Bo
select '5%' like '5!%' escape '!', '50' like '5!%' escape '!', 150 like '%5_', 'a' like '';
--= true|false|true|NULL
select null is true, null is not false, (1 = 1) is true, (1 = 1) is false, '' is null;
--= false|true|true|false|true
select null is distinct from null, 1 is distinct from null, 1 is not distinct from '1';
--= false|true|true
select count(*) from emp where null;
--= 0
select count(*) from emp where not (pay > 100) or '' = '';
--= 2

-- Text meeting another type is converted to it, with no rounding.
select count(*) from emp where pay = '100.001' or id = ' 1';
--= 1
select '10' > 9, '10' > '9', 0.5 = 0.5d, true = 'TRUE', date '2024-01-01' < timestamp '2024-01-01 00:00:00.1';
--= true|false|true|true|true
