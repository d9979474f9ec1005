-- ROWID names a row for as long as it lives, and then names none.
create table t (k number, v varchar2(10));
insert into t values (1, 'a'), (1, 'b'), (2, 'c'), (2, 'd'), (3, 'e');
select count(distinct rowid), min(length(rowid)), max(length(rowidtochar(t.rowid))) from t;
--= 5|18|18
select * from t order by rowid desc fetch first 1 row only;
--= 3|e
select rowid from t a, t b;
--! ORA-00918
select count(*) from t a join t b on a.rowid < b.rowid;
--= 10
select count(*) from t a left join t b on b.k = a.k + 1 where b.rowid is null;
--= 1
select rowid from dual;
--! ORA-00904
select chartorowid('abc') from dual;
--! ORA-01410

delete from t where rowid not in (select min(rowid) from t group by k);
--count 2
insert into t values (3, 'f');
delete from t a where a.rowid > (select min(b.rowid) from t b where b.k = a.k);
--count 1
select k, v from t order by k;
--= 1|a
--= 2|c
--= 3|e

create table saved (id rowid, k number);
insert into saved select rowid, k from t;
merge into t using (select id from saved where k = 1) s on (t.rowid = s.id)
when matched then update set v = 'z';
--count 1
--reopen
select s.k, t.v from saved s left join t on t.rowid = chartorowid(s.id) order by 1;
--= 1|z
--= 2|c
--= 3|e

-- Old ROWIDs reach no new row, even after a restart.
truncate table t;
--reopen
insert into t values (7, 'x'), (8, 'y'), (9, 'z');
select count(*) from t where rowid in (select id from saved);
--= 0

create view addressed as select rowid id, k from t;
delete from addressed where id = (select max(rowid) from t);
--count 1
update addressed set id = 'x';
--! ORA-01733

-- ROWID has no zone map.
select count(*) from t where rowid is not null;
--= 2
select max(n) from (select row_number() over (order by rowid) n from t where rowid is not null);
--= 2
