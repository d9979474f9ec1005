create table t (k number, v varchar2(5))
partition by range (k) (partition a values less than (10), partition b values less than (20));
create view parts as
select listagg(partition_name || ':' || num_rows, ' ') within group (order by partition_position) line
from user_tab_partitions where table_name = 'T';
alter table t add partition c values less than (15);
--! ORA-14074
alter table t add partition c values less than (40) update indexes;
insert into t select level - 1, 'x' from dual connect by level <= 40;
alter table t split partition c at (40) into (partition c, partition d);
--! ORA-14080
alter table t split partition c at (25) into (partition c, partition d);
select * from parts;
--= A:10 B:10 C:5 D:15
alter table t merge partitions a, c;
--! ORA-14274
alter table t merge partitions b, c into partition bc;
alter table t rename partition for (39) to last;
alter table t truncate partition a;
select * from parts;
--reopen
--= A:0 BC:15 LAST:15
alter table t drop partition bc;
insert into t values (12, 'y');
select * from parts;
--= A:0 LAST:16

-- An exchange swaps rows. One that belongs elsewhere is refused, or put where it belongs.
create table staged (k number, v varchar2(5));
insert into staged values (1, 'new'), (30, 'stray');
alter table t exchange partition a with table staged;
--! ORA-14099
alter table t exchange partition a with table staged without validation;
select * from parts;
--= A:1 LAST:17
select count(*) from t where k = 30;
--= 2
insert into staged values (20, 'z');
alter table t exchange partition last with table staged including indexes;
select (select count(*) from staged), line from parts;
--reopen
--= 17|A:1 LAST:1

-- Tables whose columns have different histories are exchanged by copying.
create table grown (gone number, k number);
insert into grown values (0, 5);
alter table grown drop column gone;
alter table grown add v varchar2(5) default 'old';
alter table t exchange partition a with table grown;
select k, v from t union all select k, v from grown order by 1;
--= 1|new
--= 5|old
--= 20|z
create table wider (k number, v varchar2(6));
alter table t exchange partition a with table wider;
--! ORA-14097
alter table t drop partitions a, last;
--! ORA-14083
alter table wider drop partition a;
--! ORA-14501

-- Lists.
alter table t modify partition by list (v) (partition known values ('old', 'z'), partition rest values (default));
insert into t values (1, 'p'), (2, 'q');
alter table t add partition more values ('p');
--! ORA-14323
alter table t split partition rest values ('p') into (partition p, partition rest);
alter table t split partition known values ('z') into (partition z, partition known);
select * from parts;
--= Z:1 KNOWN:1 P:1 REST:1

alter table t modify partition z add values ('q');
select * from parts;
--= Z:2 KNOWN:1 P:1 REST:0
alter table t modify partition z drop values ('z');
alter table t modify partition z nologging;
alter table t modify partition p add values ('q');
--! ORA-14312
select * from parts;
--= Z:1 KNOWN:1 P:1 REST:1
exec dbms_stats.gather_table_stats(user, 'T', partname => 'rest');
create index t_k on t (k) local;
select count(*), max(status) from user_ind_partitions;
--= 4|USABLE

-- Hashing.
alter table t modify partition by hash (k) partitions 2;
alter table t add partition;
alter table t drop partition for (1);
--! ORA-14255
select count(*), sum(num_rows) from user_tab_partitions where table_name = 'T';
--= 3|4
alter table t coalesce partition;
select v from t where k = 20;
--= z

-- Intervals.
alter table t modify partition by range (k) interval (10) (partition first values less than (0));
insert into t values (55, 'far');
alter table t add partition values less than (100);
--! ORA-14760
alter table t drop partition first;
--! ORA-14758
alter table t split partition for (20) at (25);
insert into t values (27, 'a'), (41, 'b'), (59, 'c');
select high_value, interval, num_rows from user_tab_partitions where table_name = 'T'
order by partition_position;
--reopen
--= 0|NO|0
--= 10|NO|3
--= 25|NO|1
--= 30|NO|1
--= 50|YES|1
--= 60|YES|2
alter table t set interval (100);
alter table t drop partition first;
insert into t values (61, 'd');
select max(to_number(high_value)), sum(num_rows) from user_tab_partitions where table_name = 'T';
--= 160|9

-- Two transactions make the same partition.
insert into t values (500, 'one');
--on one
--manual
insert into t values (501, 'two');
--on two
alter table t truncate partition for (1);
--! ORA-00054
commit;
--on one
select count(*) from t partition for (500);
--= 2

-- Keys hold across partitions, whatever is done to them.
create table parent (id number primary key, k number)
partition by range (k) (partition low values less than (10), partition high values less than (maxvalue));
insert into parent values (1, 5), (2, 15), (3, 25);
create table child (parent_id number references parent);
insert into child values (1), (3);
alter table parent split partition high at (20) into (partition middle, partition high);
select count(*) from child c join parent partition (low) p on p.id = c.parent_id;
--= 1
alter table parent drop partition low;
--! ORA-02266
drop table child;
create table twins (id number not null, k number);
insert into twins values (3, 6);
alter table parent exchange partition low with table twins;
--! ORA-00001
update twins set id = 4;
alter table parent exchange partition low with table twins;
select /*+ index(parent) */ k from parent where id in (1, 4);
--reopen
--= 6
