--unforced
create table few as select level id from dual connect by level <= 7;
create table many as select level id, case when mod(level, 10) < 9 then 1 else level end fk from dual connect by level <= 200000;

explain select /*+ no_parallel leading(f m) use_merge(m) no_px_join_filter(m) */ * from few f join many m on m.fk = f.id;
--~ SELECT STATEMENT
--~  MERGE JOIN
--~   SORT JOIN
--~    TABLE ACCESS FULL FEW
--~   SORT JOIN
--~    TABLE ACCESS FULL MANY

-- The hint report comes unasked only with what went wrong.
explain select /*+ full(f) full(few) paralel(2) leading(f */ * from few f;
--has \nTotal hints for statement: 3 \(N - Unresolved \(1\), E - Syntax error \(2\)\)\n-+\n
--has \n {9}N -  full\(few\) / 
--has \n {9}E -  leading\(f / 
--lacks full\(f\)
select * from table(dbms_xplan.display(format => 'basic +hint_report'));
--has \n   1 -  SEL\$1 / F@SEL\$1\n {11}-  full\(f\)
select * from table(dbms_xplan.display(format => '-hint_report +outline'));
--has \nOutline Data\n-+\n \n  /\*\+\n      BEGIN_OUTLINE_DATA\n(?s).*END_OUTLINE_DATA\n  \*/
--lacks Hint Report

alter session set optimizer_features_enable = '12.1';
explain select /*+ parallel(4) leading(f m) no_swap_join_inputs(m) pq_distribute(m hash hash) no_px_join_filter(m) pq_skew(m) */ *
from few f join many m on m.fk = f.id;
--~ SELECT STATEMENT
--~  PX COORDINATOR
--~   PX SEND QC (RANDOM) :TQ10002
--~    HASH JOIN BUFFERED
--~     PX RECEIVE
--~      PX SEND HYBRID HASH :TQ10000
--~       STATISTICS COLLECTOR
--~        PX BLOCK ITERATOR
--~         TABLE ACCESS FULL FEW
--~     PX RECEIVE
--~      PX SEND HYBRID HASH (SKEW) :TQ10001
--~       PX BLOCK ITERATOR
--~        TABLE ACCESS FULL MANY
--has STATISTICS COLLECTOR.*Q1,00 \| PCWC
select * from table(dbms_xplan.display(format => 'adaptive'));
--has line 5 is adaptive: BROADCAST if the input of line 6 is below 8 rows, else HASH

-- One child cursor, and a decision at each execution.
select /*+ parallel(4) leading(f m) no_swap_join_inputs(m) pq_distribute(m hash hash) no_px_join_filter(m) */ count(*)
from few f join many m on m.fk = f.id;
--= 180000
select * from table(dbms_xplan.display_cursor(format => 'basic'));
--has line 7 resolved to BROADCAST: the build side had 7 rows and \d+ bytes, below the limit of 8 rows
--has line 12 resolved to ROUND-ROBIN
--lacks SKEW
insert into few values (8);
select /*+ parallel(4) leading(f m) no_swap_join_inputs(m) pq_distribute(m hash hash) no_px_join_filter(m) */ count(*)
from few f join many m on m.fk = f.id;
select * from table(dbms_xplan.display_cursor());
--has child number 0
--has line 7 resolved to HASH: the build side had 8 rows
--has line 12 spread \d+ rows round robin for skew

-- A serial producer is one of the servers since 12.1, and the coordinator before.
explain select /*+ parallel(m 4) no_parallel(f) leading(f m) pq_distribute(m broadcast none) no_pq_replicate(m) */ *
from few f join many m on m.fk = f.id;
--has PX SEND BROADCAST.*Q1,00 \| S->P.*\n.*PX SELECTOR.*Q1,00 \| SCWC.*\n.*FEW.*Q1,00 \| SCWP
alter session set optimizer_features_enable = '11.2';
explain select /*+ parallel(m 4) no_parallel(f) leading(f m) pq_distribute(m broadcast none) no_pq_replicate(m) */ *
from few f join many m on m.fk = f.id;
--has BUFFER SORT.*Q1,01 \| PCWC
--has PX SEND BROADCAST.*\| {8}\| S->P.*\n.*FEW.*\| {8}\| {6}\|
explain select /*+ parallel(4) leading(f m) no_swap_join_inputs(m) pq_distribute(m hash hash) */ *
from few f left join many m on m.fk = f.id;
--has HASH JOIN OUTER BUFFERED
