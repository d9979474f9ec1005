--unforced
-- Many partitions get one segment each, however many servers load them and however short memory is.
alter system set pga_aggregate_target = 32M;
create table source as select level id, mod(level, 1000) k from dual connect by level <= 600000;
create table many partition by range (k) interval (1) (partition values less than (0))
as select /*+ parallel(4) */ * from source;
select count(*), max(extents), min(num_rows) from user_tab_partitions where interval = 'YES';
--= 1000|1|600

alter session set "_px_work_stealing" = false;
-- Few are written by several servers.
create table few partition by hash (id) partitions 2 as select /*+ parallel(4) */ * from source;
select sum(num_rows), case when min(extents) > 1 then 'shared' end
from user_tab_partitions where table_name = 'FEW';
--= 600000|shared
