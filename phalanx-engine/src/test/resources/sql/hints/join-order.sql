-- LEADING, ORDERED and the hints on a join's method and build side.
--unforced
create table tiny as select level id, mod(level, 3) grp from dual connect by level <= 10;
create table mid as select level id, mod(level, 10) + 1 tiny_id from dual connect by level <= 1000;
create table big as select level id, mod(level, 1000) + 1 mid_id from dual connect by level <= 20000;
alter session disable parallel query;

-- The rows joined so far build.
explain plan for
select /*+ leading(b m t) */ * from big b, mid m, tiny t where b.mid_id = m.id and m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--~ SELECT STATEMENT
--~  HASH JOIN
--~   HASH JOIN
--~    TABLE ACCESS FULL BIG
--~    TABLE ACCESS FULL MID
--~   TABLE ACCESS FULL TINY
--lacks [UNE] -  

explain plan for
select /*+ ordered swap_join_inputs(t) */ * from big b, mid m, tiny t where b.mid_id = m.id and m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--~ SELECT STATEMENT
--~  HASH JOIN
--~   TABLE ACCESS FULL TINY
--~   HASH JOIN
--~    TABLE ACCESS FULL BIG
--~    TABLE ACCESS FULL MID
--lacks [UNE] -  

-- An order may need a cross product, or be bushy.
explain plan for
select /*+ leading(t b m) */ * from big b, mid m, tiny t where b.mid_id = m.id and m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--~ SELECT STATEMENT
--~  HASH JOIN
--~   NESTED LOOPS
--~    TABLE ACCESS FULL TINY
--~    TABLE ACCESS FULL BIG
--~   TABLE ACCESS FULL MID
--lacks [UNE] -  

explain plan for
select /*+ leading(b (t m)) */ * from big b, mid m, tiny t where b.mid_id = m.id and m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--~ SELECT STATEMENT
--~  HASH JOIN
--~   TABLE ACCESS FULL BIG
--~   HASH JOIN
--~    TABLE ACCESS FULL TINY
--~    TABLE ACCESS FULL MID
--lacks [UNE] -  

-- A view is named like a table, and its own order holds inside it.
explain plan for
select /*+ leading(b v) */ *
from (select /*+ leading(m t) */ m.id from tiny t, mid m where m.tiny_id = t.id) v, big b where b.mid_id = v.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--~ SELECT STATEMENT
--~  HASH JOIN
--~   TABLE ACCESS FULL BIG
--~   HASH JOIN
--~    TABLE ACCESS FULL MID
--~    TABLE ACCESS FULL TINY
--lacks [UNE] -  

explain plan for
with w as (select * from mid) select /*+ leading(y x) use_nl(x) */ * from w x, w y where x.id = y.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has NESTED LOOPS
--lacks [UNE] -  

-- Without an order, the named table is made the inner one.
explain plan for
select /*+ use_nl(t) */ * from mid m join tiny t on m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has NESTED LOOPS
--lacks [UNE] -  

explain plan for
select /*+ swap_join_inputs(m) */ * from mid m join tiny t on m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--~ SELECT STATEMENT
--~  HASH JOIN
--~   TABLE ACCESS FULL MID
--~   TABLE ACCESS FULL TINY
--lacks [UNE] -  

explain plan for
select /*+ use_merge(m t) */ * from mid m join tiny t on m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has MERGE JOIN
--lacks [UNE] -  

explain plan for
select /*+ no_use_hash(m t) */ * from mid m join tiny t on m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has MERGE JOIN
--lacks [UNE] -  

-- Either side of an outer or a semi join can come first.
explain plan for
select /*+ leading(m t) */ * from tiny t left join mid m on m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--~ SELECT STATEMENT
--~  HASH JOIN RIGHT OUTER
--~   TABLE ACCESS FULL MID
--~   TABLE ACCESS FULL TINY
--lacks [UNE] -  

explain plan for
select /*+ leading(m t b) */ * from tiny t full join mid m on m.tiny_id = t.id left join big b on b.mid_id = m.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--~ SELECT STATEMENT
--~  HASH JOIN OUTER
--~   HASH JOIN FULL OUTER
--~    TABLE ACCESS FULL MID
--~    TABLE ACCESS FULL TINY
--~   TABLE ACCESS FULL BIG
--lacks [UNE] -  

explain plan for
select * from tiny t where exists (select /*+ swap_join_inputs(m) */ 1 from mid m where m.tiny_id = t.id);
select * from dbms_xplan.display(format => 'basic +hint_report');
--~ SELECT STATEMENT
--~  HASH JOIN RIGHT SEMI
--~   TABLE ACCESS FULL MID
--~   TABLE ACCESS FULL TINY
--lacks [UNE] -  

explain plan for
select * from tiny t where not exists (select /*+ nl_aj */ 1 from mid m, big b where m.tiny_id = t.id and b.mid_id = m.id);
select * from dbms_xplan.display(format => 'basic +hint_report');
--has NESTED LOOPS.* ANTI
--lacks [UNE] -  

-- A range condition is merged unasked, unless there are too few rows to pay for sorting.
explain plan for
select * from mid m, big b where b.id between m.id - 1 and m.id + 1;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has MERGE JOIN
select count(*) from mid m, big b where b.id between m.id - 1 and m.id + 1;
--= 2999

explain plan for
select * from tiny t, tiny u where t.id < u.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has NESTED LOOPS

-- CARDINALITY turns the build side round.
explain plan for
select /*+ cardinality(t 1e6) */ * from mid m join tiny t on m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--~ SELECT STATEMENT
--~  HASH JOIN
--~   TABLE ACCESS FULL MID
--~   TABLE ACCESS FULL TINY
--lacks [UNE] -  

explain plan for
select * from mid m, (select /*+ cardinality(777777) */ grp from tiny group by grp) v where v.grp = m.id;
select * from dbms_xplan.display(format => 'typical');
--has HASH (GROUP BY|UNIQUE).*777K
--lacks [UNE] -  
