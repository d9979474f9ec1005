--unforced
alter session set "_work_area_limit" = 0;
-- 100 chains of 200 rows, whose places and older ancestors do not fit in memory.
create table node as select level id, case when level > 100 then level - 100 end parent from dual connect by level <= 20000;
select id, depth, leaf from (
  select rownum place, id, depth, leaf from (
    select id, level depth, connect_by_isleaf leaf from node
    start with parent is null connect by prior id = parent order siblings by id desc))
where place in (1, 200, 201, 20000) order by place;
--= 100|1|0
--= 20000|200|1
--= 99|1|0
--= 19901|200|1
update node set parent = 19901 where id = 1;
select count(*) from node start with id <= 100 connect by prior id = parent;
--! ORA-01436
