-- Indexes through DDL and changes. Every hinted query reads one.
create table t (n number, s varchar2(20), d binary_double);
insert into t select level - 10, 'k' || mod(level, 4), level / 4 from dual connect by level <= 20;
insert into t values (null, null, null), (1e100, 'é', -1), (-0.001, 'k', binary_double_nan);
create unique index t_s on t (s);
--! ORA-01452
create bitmap index t_s on t (s) local compress nologging online;
create unique index t_n on t (n desc, d asc) compress 1 unrecoverable parallel 2 tablespace users;
create index t_n on t (d);
--! ORA-00955
create index if not exists t_n on t (d);
create index again on t (s);
--! ORA-01408
create index f on t (upper(s));
--! ORA-03001
create index f on t (nothing);
--! ORA-00904
select index_name, index_type, uniqueness, status, degree from user_indexes order by 1;
--= T_N|NORMAL|UNIQUE|VALID|2
--= T_S|BITMAP|NONUNIQUE|VALID|1
select column_name, column_position, descend from dba_ind_columns where index_name = 'T_N' order by 2;
--= N|1|DESC
--= D|2|ASC
select dbms_metadata.get_ddl('INDEX', 'T_N') from dual;
--has CREATE UNIQUE INDEX "PHALANX"."T_N" ON "PHALANX"."T" \("N" DESC, "D"\)\s+PARALLEL 2
select /*+ index(t t_n) */ n from t where n between -1 and 0 or n > 10 order by 1 fetch first 3 rows only;
--= -1
--= -0.001
--= 0

delete from t where n = -9;
--manual
update t set s = 'k1' where s = 'é';
select /*+ index(t t_s) */ count(*), max(n) / 1e100 from t where s = 'k1';
--= 5|1
rollback;
select /*+ index(t t_s) */ count(*), min(n) from t where s = 'k1';
--reopen
--= 5|-9

-- A load between UNUSABLE and REBUILD.
alter index t_s unusable;
insert into t (n, s) values (50, 'k1');
select /*+ index(t t_s) */ count(*) from t where s = 'k1';
--= 6
alter index t_s rebuild parallel 2 nologging;
alter index t_s noparallel;
alter index t_s rename to t_text;
select /*+ index(t t_text) */ count(*) from t where s = 'k1';
--= 6
alter index t_n unusable;
insert into t (n) values (51);
--! ORA-01502
alter index t_n rebuild;
alter index t_n invisible;
insert into t (n) values (50);
--! (PHALANX.T_N)

alter table t add (e number default 7);
create index t_e on t (e);
select /*+ index(t t_e) */ count(*) from t where e = 7;
--= 24
alter table t drop column d;
alter index t_e unusable;
truncate table t;
alter table t modify e date default null;
insert into t (e) values (date '2024-03-09');
select /*+ index(t t_e) */ count(*) from t where e = date '2024-03-09';
--= 1
select index_name, status from user_indexes order by 1;
--= T_E|VALID
--= T_TEXT|VALID
analyze index t_e compute statistics;
call dbms_stats.gather_index_stats(null, 't_e');
select segment_type, object_type, sign(bytes) from user_segments join user_objects on object_name = segment_name where segment_name = 'T_E';
--= INDEX|INDEX|1
drop index t_e;
drop index t_e;
--! ORA-01418
drop index if exists t_e;

-- Keys span partitions, and indexes follow their maintenance.
create table sales (id number primary key, y number) partition by range (y)
  (partition a values less than (10), partition b values less than (maxvalue));
create index sales_y on sales (y) local (partition a tablespace users, partition b);
insert into sales select level, level from dual connect by level <= 20;
insert into sales values (1, 15);
--! ORA-00001
create table stage (id number not null, y number);
insert into stage values (15, 1);
alter table sales exchange partition a with table stage;
--! ORA-00001
update stage set id = 1;
alter table sales exchange partition a with table stage;
create table item (sale number references sales);
alter table sales split partition b at (15) into (partition b, partition c);
alter table sales drop partition b;
--! ORA-02266
select /*+ index(sales sales_y) */ count(*) from sales where y between 1 and 16;
--reopen
--= 8
alter session set skip_unusable_indexes = true;
alter index sales_y modify partition c unusable;
alter table sales modify partition c rebuild unusable local indexes;
create bitmap index joined on item (sales.y) from item, sales where item.sale = sales.id;
--! ORA-03001
alter index sales_y rebuild partition c;
select partition_name, status from user_ind_partitions order by partition_position;
--= A|USABLE
--= B|USABLE
--= C|USABLE
