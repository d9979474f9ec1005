create table t (id number(5) not null, a number(5), b number(5), s varchar2(4));
insert into t values (1, 10, 100, 'x'), (2, 20, 200, 'y'), (3, null, 300, null);
create table u (id number, a number, s varchar2(10));
insert into u values (1, 7, 'one'), (2, 8, 'two'), (2, 9, 'again');

-- Every expression sees the old row.
update t x set x.a = b, b = x.a where id < 3;
--count 2
select * from t order by id;
--= 1|100|10|x
--= 2|200|20|y
--= 3|NULL|300|NULL

-- A row is changed once, although it still qualifies afterwards.
update t set id = id + 1 where id < 100;
update t set id = id - 1;
update t set a = (select sum(b) from t other where other.id <= t.id), b = 0;
select id, a from t order by id;
--= 1|10
--= 2|30
--= 3|330

-- A subquery without a row gives NULLs, and one is not asked for rows that WHERE leaves out.
update t set (a, s) = (select a + 1, s from u where u.id = t.id), b = 5 where id <> 2;
select * from t order by id;
--= 1|8|5|one
--= 2|30|0|y
--= 3|NULL|5|NULL
update t set (a, s) = (select a, 'z' from u where u.id = t.id);
--! ORA-01427
update t set (a, b) = (select count(*), max(a) from u where u.id = t.id);
select a, b from t order by id;
--= 1|7
--= 2|9
--= 0|NULL

-- The values of a list come from one row, whichever it is.
update t set (a, b) = (select a, -a from u where u.id = t.id and rownum = 1);
select count(*) from t where a + b = 0;
--= 2
update t set (a, s) = (select null, 'all' from dual) where id in (select id from u);
select count(a), count(s) from t;
--= 0|2

update t set a = rownum;
select sum(a), count(distinct a) from t;
--= 6|3
update t set a = -1 where rownum <= 2;
select count(*) from t where a = -1;
--= 2
update t set a = 1 / (id - 2) where id <> 2;
update t set a = 1 / 0 where 1 = 0;
update t set a = '12', s = 34 where not exists (select * from u where u.id = t.id);
select a, s from t where id = 3;
--= 12|34

-- A failed statement changes nothing.
update t set a = 0, b = 50000 * id;
--! ORA-01438
update t set a = 0, s = 'longer';
--! ORA-12899
update t set a = 0, id = nullif(id, 2);
--! ORA-01407
select a from t where id = 3;
--= 12

update t set a = 1, a = 2;
--! ORA-00957
update t set c = 1;
--! ORA-00904
update t x set t.a = 1;
--! ORA-00904
update t set a = max(b);
--! ORA-00934
update t set (a, b) = (select 1 from dual);
--! ORA-00947
update t set a = date '2020-01-01';
--! ORA-00932
update dual set dummy = 'y';
--! ORA-01732
update nowhere set a = 1;
--! ORA-00942

create table empty (n number);
update empty set n = n + 1;
select count(*) from empty;
--= 0
