-- Loops into an index, and the hash joins that they give way to, in every configuration.
create table child as select level id, mod(level, 40) parent, 'c' || level name from dual connect by level <= 400;
create index child_parent on child (parent);
create unique index child_id on child (id);
create table parent as select nullif(mod(level, 50), 1) id from dual connect by level <= 100;

select /*+ leading(p) use_nl(c) */ count(*), sum(c.id), max(c.name) from parent p join child c on c.parent = p.id;
--= 780|156780|c99
select /*+ use_nl_with_index(c) adaptive_plan(c) */ count(*), sum(c.id), max(c.name) from parent p join child c on c.parent = p.id;
--= 780|156780|c99
select /*+ use_nl(c) */ count(*), count(c.name) from parent p left join child c on c.parent = p.id and c.id < p.id + 50;
--= 176|154
select /*+ use_nl(c) adaptive_plan(c) */ count(*), count(c.name) from parent p left join child c on c.parent = p.id and c.id < p.id + 50;
--= 176|154
select count(*) from parent p where exists (select /*+ nl_sj */ 1 from child c where c.parent = p.id and c.name like 'c3%');
--= 78
select count(*) from parent p where not exists (select /*+ nl_aj */ 1 from child c where c.parent = p.id);
--= 22
select count(*) from (select /*+ leading(p) use_nl(c) */ c.name from parent p join child c on c.parent = p.id where rownum <= 7);
--= 7

-- Loops below loops, and a table that is read serially.
select /*+ leading(p c d) use_nl(c d) adaptive_plan(d) no_parallel(d) */ count(d.name)
from parent p join child c on c.parent = p.id join child d on d.id = c.id + 200;
--= 390

update /*+ index(child child_parent) */ child set parent = parent + 1 where parent >= 38;
--count 20
merge /*+ use_nl(c) */ into child c using (select 400 id from dual union all select 401 from dual) s on (c.id = s.id)
when matched then update set name = 'old' when not matched then insert values (s.id, 40, 'new');
--count 2
select /*+ index(child) */ name from child where id >= 400 order by id;
--= old
--= new
select /*+ index_ffs(child child_parent) */ count(*), max(parent) from child;
--= 401|40
