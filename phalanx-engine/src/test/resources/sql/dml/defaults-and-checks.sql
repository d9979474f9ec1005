create table t (
  id number constraint id_positive check (id > 0),
  n number(3) default 2 * 21 not null,
  s char(3) default 'a',
  made date default sysdate,
  constraint n_below check (n < 100 * id));

insert into t x (x.id) values (1);
insert into t values (2, default, null, null), (3, 7, default, default);
insert into t (id, s) select level + 3, 'b' from dual connect by level <= 2;
select id, n, s || '.', case when made > sysdate - 1 then 'now' end from t order by id;
--= 1|42|a  .|now
--= 2|42|.|NULL
--= 3|7|a  .|now
--= 4|42|b  .|now
--= 5|42|b  .|now
update t set n = default, s = default where id in (2, 3);
select count(*) from t where n = 42 and s = 'a';
--= 3

-- Unknown passes.
insert into t (id) values (null);
update t set id = default where id = 5;
select count(*) - count(id) from t;
--= 2

insert into t (id) values (6), (0);
--! ORA-02290
insert into t (id, n) select level, 150 from dual connect by level <= 3;
--! ORA-02290
update t set n = 100;
--! ORA-02290
merge into t using dual on (id = 1) when matched then update set n = 100;
--! ORA-02290
merge into t using dual on (id = -1) when not matched then insert (id) values (-1);
--! ORA-02290
select count(*), sum(n) from t;
--= 6|252

-- Only rows that are written are checked.
insert into t (id) select a.id - 3 from t a join t b on b.id = a.id - 3;
insert into t (id) select -1 from t where id > 100;
merge into t using dual on (id = 2) when matched then update set n = 999 delete where n = 999;
select id from t where id is not null order by id;
--= 1
--= 1
--= 3
--= 4

select * from (values (default));
--! ORA-00936

-- A copy inherits NOT NULL from plain columns, and neither defaults nor checks.
create table plain as select id, n, n + 0 sum from t where 1 = 0;
insert into plain values (-1, 1, null);
insert into plain (id, sum) values (1, 1);
--! ORA-01400
create table extended as select t.n from dual left join t on t.id = 0;
create table relaxed (n null) as select n from t;
insert into relaxed values (null);

create table ruled (id check (id < 5), n default 3) as select id, n from t;
insert into ruled (id) values (2);
select n from ruled where id = 2;
--= 3
insert into ruled (id) values (5);
--! ORA-02290
create table broken (id check (id < 4)) as select id from t;
--! ORA-02290
select * from broken;
--! ORA-00942
