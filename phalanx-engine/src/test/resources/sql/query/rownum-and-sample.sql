create table t as select level n from dual connect by level <= 10;

-- ROWNUM advances only when a row passes.
select n, rownum from (select n from t order by n) where rownum = 1 or n > 8;
--= 1|1
--= 9|2
--= 10|3
select count(*) from t where rownum in (1, 2, 4);
--= 2
select count(*) from t where mod(rownum, 2) = 0;
--= 0
select count(*) from t where rownum + 1 <= (select count(*) / 2 from t) and rownum < 9;
--= 4
select n from (select n from t order by n desc) where rownum < n and n > 2 and rownum <= 3;
--= 10
--= 9
--= 8
select n, (select sum(m) from (select n m from t order by n) where rownum <= o.n) from t o where n < 4 order by n;
--= 1|1
--= 2|3
--= 3|6
select mod(rownum, 3), count(*) from t group by mod(rownum, 3) order by 1;
--= 0|3
--= 1|4
--= 2|3
update t set n = -rownum where rownum <= (select 2 from dual);
--count 2
delete from t where n < 0 and rownum * 2 < 3;
--count 1

create table big as select level n from dual connect by level <= 2000;
select count(*) from big sample (10) seed (7);
--= 202
create table sampled as select n from big sample (10) seed (7);
update big set n = n where mod(n, 3) = 0;
select count(*) from big sample (10) seed (7) b join sampled s on s.n = b.n;
--= 202
select count(*) from big sample (10) seed (7) b join big on big.n = b.n;
--= 202
select count(*) from (select floor((n - 1) / 128) from big sample block (50) seed (1) where n <= 1920 group by floor((n - 1) / 128) having count(*) < 128);
--= 0
select case when count(*) between 800 and 1200 then 'near' end from big sample (50);
--= near
select count(*) from big sample (100);
--! ORA-30562
