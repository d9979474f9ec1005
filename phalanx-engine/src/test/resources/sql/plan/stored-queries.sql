--unforced
-- Which WITH queries are stored, and how much of them.
create table t as select level id, mod(level, 10) kind from dual connect by level <= 1000;

explain with v as (select /*+ materialize */ id from t) select count(*) from v;
--has LOAD AS SELECT
--lacks U - materialize
with v as (select /*+ materialize */ id from t) select count(*) from v where id > 10;
--= 990
explain with v as (select /*+ inline */ kind, count(*) n from t group by kind) select * from v a join v b using (n);
--lacks LOAD AS SELECT
with v as (select /*+ inline */ kind, count(*) n from t group by kind) select count(*) from v a join v b using (n);
--= 100
explain with v as (select /*+ materialize */ id from t order by id) select * from v;
--lacks LOAD AS SELECT
--has ends in ORDER BY cannot be stored
explain select /*+ materialize */ id from t;
--has is not the first block of a WITH query

-- Only the groups that some reader wants are stored.
explain analyze with v as (select kind, sum(id) total from t group by kind)
select * from v a, v b where a.kind = 1 and b.kind in (2, 3);
--has LOAD AS SELECT[^\n]*\| +3 \|00:
with v as (select kind, sum(id) total from t group by kind)
select count(*) from v a, v b where a.kind = 1 and b.total > 0;
--= 10
