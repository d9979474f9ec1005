create table t (id number(5) not null, n number(5), s varchar2(5) default 'new');
create table s (id number, n number);
insert into s values (1, 10), (2, 0), (3, 30), (4, 40);

merge into t using s on (t.id = s.id)
when matched then update set n = 0
when not matched then insert (t.id, n) values (id, 1) where id <= 2;
--manual
--count 2
select * from t order by id;
--= 1|1|new
--= 2|1|new
commit;

-- The branches may come in either order, and each has its own WHERE.
merge into t x using (select id k, n from s) y on (x.id = y.k)
when not matched then insert values (k, y.n, default) where y.n > 30
when matched then update set x.n = x.n + y.n, s = 'old' where y.n > 0;
select * from t order by id;
--= 1|11|old
--= 2|1|new
--= 4|40|new
rollback;

-- DELETE WHERE sees the new values, and only rows that were updated.
insert into t values (3, 99, 'stays');
merge into t using s on (t.id = s.id)
when matched then update set t.n = t.n + s.n where t.id <> 3 delete where t.n > 5
when not matched then insert (id, n) values (s.id, s.n);
--count 3
select id, n from t order by id;
--= 2|1
--= 3|99
--= 4|40
rollback;

-- A branch's expressions and subqueries run only for its own rows.
merge into t using s on (t.id = s.id)
when matched then update set n = 6 / (s.id - 3) where 1 / (s.id - 4) < 0
when not matched then insert (id, n) values (s.id, 120 / s.n + (select o.n from s o where o.id <= 3 and o.id >= least(s.id, 3)));
select id, n from t order by id;
--= 1|-3
--= 2|-6
--= 3|34
--= 4|33
rollback;
merge into t using s on (t.id = s.id) when matched then update set n = 5 where 1 / (s.id - 4) < 0;
merge into t using s on (t.id = s.id) when not matched then insert (id) values (s.id) where 1 / s.n > 0.03;
select id, n from t order by id;
--= 1|5
--= 2|5
--= 3|NULL
rollback;

merge into t using dual on (t.id = 7) when matched then update set n = n + 1 when not matched then insert (id, n) values (7, 1);
merge into t using dual on (t.id = 7) when matched then update set n = n + 1 when not matched then insert (id, n) values (7, 1);
select n from t where id = 7;
--= 2
merge into t using s on (1 = 0) when matched then update set n = 0 when not matched then insert (id) values (s.id);
select count(*) from t;
--= 7
rollback;

merge into t using s on (t.id = s.id and exists (select * from s o where o.id = t.id and o.n > 0))
when matched then update set (n, s) = (select max(n), count(*) from s o where o.id > t.id)
when not matched then insert (id) values (s.id + 10) where s.id in (select id from t);
select * from t order by id;
--= 1|40|3
--= 2|1|new
--= 12|NULL|new
rollback;

-- The source is read as it was when the statement began.
merge into t using (select id + 1 id from t) later on (t.id = later.id)
when matched then update set n = 2 when not matched then insert (id, n) values (later.id, 3);
select id, n from t order by id;
--= 1|1
--= 2|2
--= 3|3
rollback;

merge into t using s on (t.id = mod(s.id, 2)) when matched then update set n = s.n;
--! ORA-30926
merge into t using s on (t.id = mod(s.id, 2)) when matched then update set n = s.n where s.id = 3;
select n from t where id = 1;
--= 30

merge into t using s on (t.id = s.id) when matched then update set id = 5;
--! ORA-38104
merge into t using s on (t.id = s.id) when not matched then insert (id) values (t.n);
--! ORA-38101
merge into t using s on (t.id = s.id) when not matched then insert (id) values (s.id) where t.n = 1;
--! ORA-38102
merge into t using s on (t.id = s.id) when matched then update set n = n + 1;
--! ORA-00918
merge into t using s on (t.id = s.id) when not matched then insert values (s.id);
--! ORA-00947
merge into t using s on (t.id = s.id) when not matched then insert (n) values (s.n);
--! ORA-01400
merge into t using s on (t.id = s.id);
--! ORA-00905
