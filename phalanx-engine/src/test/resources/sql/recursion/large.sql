--large
create table chain as select level id, level - 1 up from dual connect by level <= 400;
create table tree as select level id, floor(level / 2) up from dual connect by level <= 32767;

select count(*), max(level), sum(connect_by_isleaf) from tree start with id = 1 connect by prior id = up;
--= 32767|15|16384
select id from (select id, rownum place from (select id from tree start with id = 1 connect by prior id = up order siblings by id)) where place in (15, 16, 16385) order by place;
--= 16384
--= 16385
--= 3
with recursive r(n) as (select id from tree where id > 16383 union select up from r join tree on id = n) select count(*) from r;
--= 32768

-- A cycle that is longer than the part of a trail that travels with its row.
update chain set up = 100 where id = 1;
select count(*), sum(connect_by_iscycle) from chain start with id = 1 connect by nocycle prior id = up and id <= 300;
--= 300|1
with r(n) as (select 0 from dual union all select mod(n + 1, 1000) from r) select count(*) from r;
--! ORA-32044
