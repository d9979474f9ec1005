-- A row keeps its ROWID wherever it is copied to.
create table t (k number, v number);
insert into t select level, 0 from dual connect by level <= 60;
create table saved as select rowid id, k from t;
create view misplaced as
  select count(*) n from saved s full join t on t.rowid = s.id where decode(s.k, t.k, 0, 1) = 1;

-- Each pass updates a row twice, and so has small segments folded and the first one rewritten.
begin for r in (select rowid id, k from t where k <= 30) loop
  update t set v = v + 1 where rowid = r.id; update t set v = v + r.k where rowid = r.id; if mod(r.k, 4) = 0 then commit; end if; end loop; end;
select count(*) from t where v = k + 1;
--= 30
select n from misplaced;
--= 0

merge into t using (select 61 - level k from dual connect by level <= 45 union all select 100 from dual) s on (t.k = s.k)
when matched then update set v = -1 delete where t.k = 60
when not matched then insert values (s.k, -2);
--reopen
select s.k, t.k from saved s full join t on t.rowid = s.id where decode(s.k, t.k, 0, 1) = 1 order by 1;
--= 60|NULL
--= NULL|100
select count(distinct rowid), count(*) from t;
--= 60|60
select k from t where rowid = (select min(rowid) from t);
--= 1
select count(*) from t a join t b on a.rowid < b.rowid where a.k > b.k;
--= 0

-- The row that the MERGE inserted lies among copies.
update t set v = 700 where k in (3, 100);
begin for r in (select rowid id from t where v = 700 union all select id from saved where k = 60) loop
  delete from t where rowid = r.id; end loop; end;
select count(*), count(case when k in (3, 100) then 1 end) from t;
--= 58|0

-- Moving to another partition, and following a deleted parent.
create table parent (id number primary key);
insert into parent values (1), (2);
create table p (k number, parent_id number references parent on delete set null)
  partition by range (k) (partition low values less than (10), partition high values less than (maxvalue));
insert into p values (1, 1), (2, 2), (11, 1);
create table before as select rowid id, k from p;
update p set k = k + 20 where k < 10;
delete from parent where id = 1;
select b.k, p.k, p.parent_id from before b join p on p.rowid = b.id order by 1;
--= 1|21|NULL
--= 2|22|2
--= 11|11|NULL

select count(*) from t where rowid in (chartorowid('AAAR3sAAEAAAACXAAA'), 'AAAPPPPPPPPPPPPPPP', 'x');
--= 0
