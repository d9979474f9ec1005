-- Primary and unique keys.
create table t (id number constraint t_pk primary key, a varchar2(10), b date, constraint t_uk unique (a, b));
insert into t select level, 'k' || level, null from dual connect by level <= 20;
insert into t values (7.0, 'x', null);
--! ORA-00001: unique constraint (PHALANX.T_PK) violated: two rows of table T would have (ID) = (7)
insert into t values (null, 'x', null);
--! ORA-01400
insert into t values (30, 'y', null), (31, 'z', null), (30, 'w', null);
--! ORA-00001

-- Keys of only NULLs never conflict; those with some do.
insert into t values (21, null, null), (22, null, null), (23, null, date '2024-03-09');
insert into t values (24, 'k1', null);
--! (A, B) = ('k1', NULL)
insert into t values (24, null, date '2024-03-09');
--! (A, B) = (NULL, '2024-03-09')

-- Only the end of the statement counts.
update t set id = id + 1;
--count 23
update t set id = 5 where id = 6;
--! ORA-00001
merge into t using (select 100 id from dual union all select 100 from dual) s on (t.id = s.id)
when not matched then insert (id) values (s.id);
--! ORA-00001
insert all into t (id) values (n) into t (id) values (n) select 200 n from dual;
--! ORA-00001
select count(*), min(id), max(id) from t;
--= 23|2|24

-- A violation undoes its statement, and no more.
delete from t where id = 2;
--manual
insert into t (id) values (2);
savepoint s;
insert into t (id) values (50);
insert into t (id) values (50);
--! ORA-00001
rollback to s;
insert into t (id) values (50);
commit;
insert into t (id) values (2);
--reopen
--! ORA-00001

alter table t add primary key (a);
--! ORA-02260
alter table t add unique (id);
--! ORA-02261
alter table t modify id null;
--! ORA-01451
drop index t_pk;
--! ORA-02429
alter table t drop column a;
--! ORA-12991
alter table t drop column a cascade constraints;
alter table t rename constraint t_pk to t_key;
alter table t rename column id to n;
select constraint_name, constraint_type, index_name from user_constraints;
--= T_KEY|P|T_PK

-- States.
alter table t disable constraint t_key;
select count(*) from user_indexes;
--= 0
insert into t (n) values (2), (null);
alter table t enable primary key;
--! ORA-01449
delete from t where n is null;
alter table t enable primary key;
--! ORA-02437: cannot validate (PHALANX.T_KEY) - primary key violated: several rows have (N) = (2)
alter table t modify constraint t_key rely enable novalidate;
select status, validated, rely from user_constraints;
--= ENABLED|NOT VALIDATED|RELY
select count(*) from (select distinct n from t);
--= 24
update t set b = null where n = 2;
--count 2
insert into t (n) values (2);
--! ORA-00001
alter table t modify constraint t_key validate;
--! ORA-02437
delete from t where n = 2;
alter table t disable validate constraint t_key;
delete from t;
--! ORA-25128
alter table t drop primary key;
insert into t (n) values (null);
alter table t drop primary key;
--! ORA-02441
alter table t enable constraint nothing;
--! ORA-02430

-- Checks have states too.
alter table t add constraint large check (n > 10) enable novalidate;
insert into t (n) values (1);
--! ORA-02290
alter table t enable constraint large;
--! ORA-02293
alter table t disable constraint large;
insert into t (n) values (1);

-- As export tools print them.
create table e (a number not null enable, b number, c number,
  constraint e_pk primary key (a) using index pctfree 10 initrans 2 maxtrans 255 compute statistics
    storage(initial 65536 next 1048576 buffer_pool default) tablespace "USERS" enable,
  constraint e_b unique (b) using index (create index e_bc on e (b, c)) not deferrable initially immediate)
  segment creation immediate;
create unique index e_c on e (c);
alter table e add constraint e_cu unique (c) using index e_bc;
--! ORA-14196
alter table e add constraint e_cu unique (c) using index e_c enable;
insert into e values (1, 1, 1), (2, 1, 2);
--! (PHALANX.E_B)
alter table e drop constraint e_cu;
alter table e drop primary key keep index;
alter table e drop unique (b) drop index;
select index_name from user_indexes order by 1;
--= E_C
--= E_PK
create table d (a number primary key deferrable initially deferred);
--! ORA-03001
create table d (a timestamp with time zone unique);
--! ORA-02329

create table copied (n primary key) as select mod(level, 5) from dual connect by level <= 6;
--! ORA-02437
create table copied (n primary key) as select level from dual connect by level <= 6;
alter table copied add (m number default 1 unique);
--! ORA-02299
alter table copied add (m number generated always as identity unique);
create global temporary table own (n number primary key) on commit preserve rows;
insert into own values (1);
insert into own values (1);
--on other
insert into own values (1);
--! ORA-00001
