--large
-- ROWIDs follow rows across row groups, in whatever order a join delivers them.
create table t as select level k, 0 v from dual connect by level <= 70000;
create table saved as select rowid id, k from t;
update t set v = 1 where mod(k, 7) > 0;
merge /*+ leading(t) */ into t using (select k from saved where mod(k, 3) > 0 order by ora_hash(k)) s on (t.k = s.k)
when matched then update set v = v + 2;
select count(*), sum(decode(s.k, t.k, 1)) from saved s join t on t.rowid = s.id;
--= 70000|70000
declare wanted rowid; begin for r in (select id from saved where k in (1, 21, 40000, 69999)) loop
  wanted := r.id; update t set v = -k where rowid = wanted; end loop; end;
select v from t where v < 0 order by k;
--= -1
--= -21
--= -40000
--= -69999
