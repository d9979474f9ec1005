create table emp (id number(4), boss number(4), name varchar2(10), dept number);
insert into emp values (1, null, 'King', 10), (2, 1, 'Jones', 20), (3, 1, 'Blake', 30), (4, 2, 'Scott', 20), (5, 2, 'Ford', 20), (6, 4, 'Adams', 20), (7, 3, 'Ward', 30);
create table dept (dept number, title varchar2(10));
insert into dept values (10, 'Board'), (20, 'Research');

select level, name, prior name, connect_by_root name, connect_by_isleaf, sys_connect_by_path(id, '/'), rownum from emp start with boss is null connect by prior id = boss order siblings by name;
--= 1|King|NULL|King|0|/1|1
--= 2|Blake|King|King|0|/1/3|2
--= 3|Ward|Blake|King|1|/1/3/7|3
--= 2|Jones|King|King|0|/1/2|4
--= 3|Ford|Jones|King|1|/1/2/5|5
--= 3|Scott|Jones|King|0|/1/2/4|6
--= 4|Adams|Scott|King|1|/1/2/4/6|7
select name as who from emp connect by id = prior boss start with id in (6, 7) order siblings by who desc;
--= Ward
--= Blake
--= King
--= Adams
--= Scott
--= Jones
--= King

-- WHERE drops a row, CONNECT BY its subtree, and a join comes before both.
select id from emp where name <> 'Scott' start with id = 2 connect by prior id = boss order siblings by 1;
--= 2
--= 6
--= 5
select id from emp start with id = 2 connect by prior id = boss and name <> 'Scott';
--= 2
--= 5
select count(*), max(level) from emp e, dept d where e.dept = d.dept and level > 1 start with boss is null connect by prior id = boss;
--= 4|4
select count(*), count(title) from emp e, dept d where e.dept = d.dept(+) start with boss is null connect by prior id = boss;
--= 7|5
select connect_by_root id, count(*) from emp connect by prior id = boss group by connect_by_root id having count(*) > 1 order by 1;
--= 1|7
--= 2|4
--= 3|2
--= 4|2
select count(*) from emp start with id = (select min(id) from emp) connect by prior id = boss and exists (select 1 from dept where dept.dept = emp.dept);
--= 5
select count(*) from emp start with id = 1 connect by prior id = boss and (select count(*) from emp o where o.id > emp.id) > 2;
--= 4
select count(*) from emp start with id = 5 connect by prior id < id;
--= 4
select count(*) from emp start with id = 99 connect by prior id = boss;
--= 0
select id, (select count(*) from emp s start with s.id = e.id connect by prior s.id = s.boss) from emp e where id < 4 order by id;
--= 1|7
--= 2|4
--= 3|2
select id, (select max(sys_connect_by_path(s.id, '>')) from emp s where connect_by_isleaf = 1 start with s.id = e.id connect by s.id = prior s.boss) from emp e where id > 5 order by id;
--= 6|>6>4>2>1
--= 7|>7>3>1

-- Generators and string splitting.
select sum(level) from dual connect by level <= (select count(*) from emp);
--= 28
select level from dual connect by 1 = 1 fetch first 2 rows only;
--= 1
--= 2
select sys_connect_by_path(level, '.'), connect_by_isleaf from dual connect by rownum < 3;
--= .1|0
--= .1.2|1
select count(*) from dept connect by level <= 3;
--= 14
select id, listing.n from emp, lateral (select level n from dual connect by level <= emp.id) listing where id < 3 order by 1, 2;
--= 1|1
--= 2|1
--= 2|2
select count(*) from emp connect by level <= id and prior id = id;
--! ORA-01436

update emp set boss = 6 where id = 2;
select count(*) from emp start with id = 2 connect by prior id = boss;
--! ORA-01436
select id, connect_by_iscycle, connect_by_isleaf from emp start with id = 2 connect by nocycle prior id = boss order siblings by id;
--= 2|0|0
--= 4|0|0
--= 6|1|1
--= 5|0|1
select connect_by_iscycle from emp connect by prior id = boss;
--! ORA-30930
select prior id from emp;
--! ORA-01788
select id from emp order siblings by id;
--! ORA-30929
select id from emp connect by sys_connect_by_path(id, '/') is null;
--! ORA-30002
select count(*) from emp start with id = 2 connect by nocycle prior id = boss and level <= (select count(*) from dept d where d.dept >= emp.dept) + 1;
--= 3
select level, count(*) over (), (select max(level) from dual connect by level <= e.id) from emp e start with id = 3 connect by prior id = boss order by level;
--= 1|2|3
--= 2|2|7
with r(n) as (select 1 from dual union all select n + (select count(*) from dual connect by level <= n) from r where n < 8) select sum(n) from r;
--= 15
select count(*) from dept o where exists (select 1 from emp where level = 2 start with dept = o.dept connect by nocycle prior id = boss);
--= 2
delete from emp where id in (select id from emp start with id = 3 connect by prior id = boss);
--count 2

create table posts as select 1 id, 'a,b' tags from dual union all select 2, 'c' from dual;
select id, regexp_substr(tags, '[^,]+', 1, level) from posts connect by level <= regexp_count(tags, '[^,]+') and prior id = id and prior sys_guid() is not null order siblings by id;
--= 1|a
--= 1|b
--= 2|c
select id, tag from posts cross apply (select regexp_substr(tags, '[^,]+', 1, level) tag from dual connect by regexp_substr(tags, '[^,]+', 1, level) is not null) order by 1, 2;
--= 1|a
--= 1|b
--= 2|c
create view tagged as select id, level n from posts connect by level <= 2 and prior id = id and prior dbms_random.value is not null;
select count(*) from tagged x join tagged y on x.id = y.id;
--= 8
