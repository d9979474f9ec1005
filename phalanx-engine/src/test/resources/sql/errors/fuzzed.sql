--unforced
-- Statements that fuzzing found to raise internal errors.
create table t as select level n, level - 1 g from dual connect by level <= 3;

select approx_count_distinct(1), bit_or_agg(200), bit_and_agg(-1) from t;
--= 1|200|-1
select count(*) from (select distinct t.n, u.g from t, t u where u.n = t.n start with t.g = 0 connect by prior t.n = t.g);
--= 3
select distinct n, (select max(n) from t) from t start with 1 = 0 connect by nocycle prior n = g;
--count 0
select count(*) from t start with rownum = 1 connect by level <= 2;
--= 4
