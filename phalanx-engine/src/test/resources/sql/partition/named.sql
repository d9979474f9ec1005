-- A MERGE that names a partition inserts only there, though the rows that it updates may move.
create table t (id number, k number) partition by range (k)
(partition low values less than (10), partition high values less than (maxvalue));
insert into t values (1, 1);
merge into t partition (low) using (select 2 id, 20 k from dual) n on (t.id = n.id)
when not matched then insert values (n.id, n.k);
--! ORA-14401
merge into t partition (low) using (select level id, level k from dual connect by level <= 12) n on (t.id = n.id)
when matched then update set k = 50
when not matched then insert values (n.id, n.k) where n.k < 10;
--count 9
select id from t partition (high);
--= 1

-- Locks and statistics are the table's, but the partition must exist.
lock table t partition (low), t partition for (99) in exclusive mode;
lock table t, t partition (middle) in exclusive mode;
--! ORA-02149
analyze table t partition (high) compute statistics;
analyze table t partition (middle) compute statistics;
--! ORA-02149
