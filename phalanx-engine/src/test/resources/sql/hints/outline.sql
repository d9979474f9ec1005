-- An outline names all that was decided, and is obeyed in place of any other hint.
--unforced
create table tiny as select level id, mod(level, 3) grp from dual connect by level <= 10;
create table mid as select level id, mod(level, 10) + 1 tiny_id from dual connect by level <= 1000;
create table big as select level id, mod(level, 1000) + 1 mid_id from dual connect by level <= 20000;

explain plan for
select /*+ parallel(2) leading(b (t m)) pq_distribute(t none broadcast) swap_join_inputs(t) */ * from big b, mid m, tiny t where b.mid_id = m.id and m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +outline');
--has PARALLEL\(2\)
--has LEADING\(@"SEL\$1" "B"@"SEL\$1" \("T"@"SEL\$1" "M"@"SEL\$1"\)\)
--has PQ_DISTRIBUTE\(@"SEL\$1" "T"@"SEL\$1" NONE BROADCAST\)

explain plan for
select /*+ BEGIN_OUTLINE_DATA IGNORE_OPTIM_EMBEDDED_HINTS OPTIMIZER_FEATURES_ENABLE('11.2.0.4') DB_VERSION('11.2.0.4')
           ALL_ROWS NO_PARALLEL OUTLINE_LEAF(@"SEL$F5BB74E1") LEADING(@"SEL$F5BB74E1" "M"@"SEL$2" "T"@"SEL$2")
           USE_HASH(@"SEL$F5BB74E1" "T"@"SEL$2") END_OUTLINE_DATA */ *
from (select /*+ use_nl(t) */ m.id from mid m, tiny t where m.tiny_id = t.id);
select * from dbms_xplan.display(format => 'basic +hint_report');
--~ SELECT STATEMENT
--~  HASH JOIN
--~   TABLE ACCESS FULL MID
--~   TABLE ACCESS FULL TINY
--has U -  use_nl\(t\) / rejected
--has \(U - Unused \(1\)\)

-- A table that is read serially stays so.
explain plan for select /*+ parallel(2) no_parallel(t) */ m.id from mid m, tiny t where m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +outline');
--has NO_PARALLEL\(@"SEL\$1" "T"@"SEL\$1"\)
