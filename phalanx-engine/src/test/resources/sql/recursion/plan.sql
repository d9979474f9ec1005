--unforced
create table emp as select level id, floor(level / 2) boss from dual connect by level <= 100;

-- The join starts once for all seven levels, and nothing orders rows that are only counted.
explain analyze select /*+ no_parallel */ count(*) from emp start with id = 1 connect by prior id = boss;
--has HASH JOIN\s*\|\s*\|\s*1 \|
--has CONNECT BY PUMP
--lacks DEPTH FIRST
explain select /*+ parallel(2) */ id from emp start with id = 1 connect by prior id = boss;
--has COUNT DEPTH FIRST
explain select level from dual connect by level <= 10;
--has CONNECT BY WITHOUT FILTERING
