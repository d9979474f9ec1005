-- ROWNUM, and CONNECT BY as a source of rows.
create table dept (dno integer not null, dname varchar2(10));
insert into dept values (10, 'Tools'), (20, 'Sales'), (30, 'Empty');
create table emp (id integer not null, name varchar2(10), dno integer, pay number(7,2), boss integer);
insert into emp values
  (1, 'Ada', 10, 300, null), (2, 'Bo', 10, 100, 1), (3, 'Cy', 20, 200, 1),
  (4, 'Di', 20, 200, 3), (5, 'Ed', 20, null, 3), (6, 'Flo', null, 50, null);

select id from (select id from emp order by id desc) where rownum <= 2;
--has \A6\n5\z
select count(*) from emp where rownum < 3 and dno = 20;
--= 2
select (select count(*) from emp where rownum = 1), (select count(*) from emp where 2.5 >= rownum),
       (select count(*) from emp where rownum < 2.5), (select count(*) from emp where rownum between 0 and 4),
       (select count(*) from emp where rownum <> 4), (select count(*) from emp where rownum >= 1),
       (select count(*) from emp where rownum <= 5 and rownum <= '3');
--= 1|2|2|4|3|6|3

-- ROWNUM advances only when a row passes.
select (select count(*) from emp where rownum > 1), (select count(*) from emp where rownum = 2),
       (select count(*) from emp where rownum between 2 and 3), (select count(*) from emp where rownum <= null),
       (select count(*) from emp where rownum < -1);
--= 0|0|0|0|0

select id, n from (select id, rownum n from (select id from emp order by id desc) where rownum <= 4) where n > 2 order by n;
--= 4|3
--= 3|4
select max(rownum), sum(rownum) from emp where dno = 20;
--= 3|6
select mod(rownum, 2), count(*) from emp group by mod(rownum, 2) order by 1;
--= 0|3
--= 1|3
select name from (select name from emp where id < 3 order by id) order by rownum desc;
--has \ABo\nAda\z
select dno, (select count(*) from emp where dno = d.dno and rownum <= 2) from dept d order by 1;
--= 10|2
--= 20|2
--= 30|0

select level, rownum, dummy from dual connect by level <= 2 order by 1;
--= 1|1|X
--= 2|2|X
select count(*), max(level) from dual connect by rownum < 2 * 50;
--= 99|99
select count(*) from dual connect by 3.5 > level;
--= 3
select (select count(*) from dual connect by level <= 0), (select count(*) from dual connect by level <= null);
--= 1|1
select level, rownum from dual where mod(level, 2) = 0 connect by level <= 5 order by 1;
--= 2|1
--= 4|2
select first + level - 1 from (select date '2024-02-28' first, date '2024-03-01' last from dual)
connect by level <= last - first + 1 order by 1;
--has \A2024-02-28\n2024-02-29\n2024-03-01\z
with sizes as (select 4 n from dual)
select sum(level * n), (select n from sizes) from sizes connect by level <= n;
--= 40|4
select count(*) from (select level from dual connect by level <= 1e12) where rownum <= 3;
--= 3
