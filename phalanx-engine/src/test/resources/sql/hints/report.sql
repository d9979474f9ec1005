-- No hint fails a statement, and none is dropped in silence.
--unforced
create table tiny as select level id, mod(level, 3) grp from dual connect by level <= 10;
create table mid as select level id, mod(level, 10) + 1 tiny_id from dual connect by level <= 1000;
create table big as select level id, mod(level, 1000) + 1 mid_id from dual connect by level <= 20000;

explain plan for
select /*+ use_hsah(t) */ * from mid m join tiny t on m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has E -  use_hsah\(t\) / .*did you mean "USE_HASH"

explain plan for
select /*+ pq_distribute(t hash none) */ * from mid m join tiny t on m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has E -  pq_distribute.* / expected

explain plan for
select /*+ parallel(2.5) leading() cardinality(t many) */ * from mid m join tiny t on m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has E - Syntax error \(3\)

explain plan for
select /*+ index(t) */ * from mid m join tiny t on m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has U -  index\(t\) / TINY has no such index

explain plan for
select /*+ full(tiny) */ * from mid m join tiny t on m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has N -  full\(tiny\) / TINY must be named by its alias, T

explain plan for
select /*+ full(m) */ * from tiny where id in (select id from mid m) and id in (select id from big m);
select * from dbms_xplan.display(format => 'basic +hint_report');
--has N -  full\(m\) / .*write M@SEL\$2 or M@SEL\$3

explain plan for
select /*+ use_nl(t) use_hash(t) */ * from mid m join tiny t on m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has U -  use_nl\(t\) / conflicts with use_hash\(t\)

explain plan for
select /*+ leading(t m) leading(m t) */ * from mid m join tiny t on m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has U - Unused \(2\)

explain plan for
select /*+ leading(t m) ordered */ * from mid m join tiny t on m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has U -  leading\(t m\) / overridden by ordered

explain plan for
select /*+ full(t) full(t) */ * from mid m join tiny t on m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has U -  full\(t\) / duplicate hint

explain plan for
select /*+ leading(t m) use_nl(t) */ * from mid m join tiny t on m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has U -  use_nl\(t\) / T@SEL\$1 is not the inner table

explain plan for
select /*+ use_hash(t) */ * from mid m join tiny t on m.id <> t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has U -  use_hash\(t\) / the join has no equality

explain plan for
select /*+ leading(t b m) */ * from tiny t join mid m on m.tiny_id = t.id left join big b on b.mid_id = m.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has U -  leading\(t b m\) / an outer join

explain plan for
select /*+ parallel(2) pq_distribute(t none partition) */ * from mid m join tiny t on m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has U -  pq_distribute.* / the input that would stay is not partitioned

explain plan for
select /*+ no_parallel pq_distribute(t hash hash) */ * from mid m join tiny t on m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has U -  pq_distribute.* / the statement runs serially

explain plan for
select /*+ parallel(2) parallel(t 4) */ * from mid m join tiny t on m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has U -  parallel\(t 4\) / overridden by parallel\(2\)

explain plan for
select /*+ gby_pushdown */ * from mid m join tiny t on m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has U -  gby_pushdown / SEL\$1 has no grouping

explain plan for
select /*+ ignore_optim_embedded_hints use_nl(t) */ * from mid m join tiny t on m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has U -  use_nl\(t\) / rejected by IGNORE_OPTIM_EMBEDDED_HINTS

-- A block goes by its own name or its number, and an unknown one is no obstacle to a unique alias.
explain plan for
select /*+ use_nl(@sub m) full(m@sel$2) */ * from tiny where id in (select /*+ qb_name(sub) */ id from mid m);
select * from dbms_xplan.display(format => 'basic +hint_report');
--has NESTED LOOPS
--has -  full\(m@sel\$2\)
--lacks [UNE] -  

explain plan for
select /*+ use_nl(@"SEL$58A6D7F6" "T"@"SEL$2") */ * from mid m join tiny t on m.tiny_id = t.id;
select * from dbms_xplan.display(format => 'basic +hint_report');
--has NESTED LOOPS
--has no query block SEL\$2, so the unique alias T@SEL\$1 is taken
--lacks [UNE] -  

explain plan for
delete /*+ use_nl(@sel$1 m) full(@del$1 t) */ from tiny t where id in (select id from mid m);
select * from dbms_xplan.display(format => 'basic +hint_report');
--has NESTED LOOPS
--lacks [UNE] -  

explain plan for
insert /*+ parallel(tiny 3) */ into tiny select * from mid;
select * from dbms_xplan.display(format => 'typical');
--has Degree of Parallelism is 3 because of hint
--lacks [UNE] -  

explain plan for
select /*+ leading(m t) */ * from tiny t where id in (select id from mid m);
select * from dbms_xplan.display(format => 'basic +hint_report');
--has HASH JOIN RIGHT SEMI
--has SEL\$1 has no M, so the unique alias M@SEL\$2 is taken
