-- Ranges, on one column and on two.
create table sales (id number, day date, amount number(6,2))
partition by range (day) (
  partition y2001 values less than (date '2002-01-01'),
  partition y2002 values less than (to_date('2003-01-01', 'yyyy-mm-dd')));
insert into sales select level, date '2001-12-30' + level, level from dual connect by level <= 4;
select partition_name, partition_position, num_rows from user_tab_partitions order by 2;
--= Y2001|1|1
--= Y2002|2|3
insert into sales values (9, date '2003-01-01', 0);
--! ORA-14400
insert into sales values (9, null, 0);
--! ORA-14400
select count(*) from sales where day > sysdate - 36500 and day < date '2002-01-01' + 0 * (sysdate - sysdate);
--= 1
select partition_name, segment_type from user_segments order by 1;
--= Y2001|TABLE PARTITION
--= Y2002|TABLE PARTITION
select partitioned from user_tables;
--= YES
select s.id from sales partition (y2001) s;
--= 1
select count(*) from sales partition for (date '2002-06-01');
--= 3
select * from sales partition (y1999);
--! ORA-02149
select * from dual partition (p);
--! ORA-14501
select * from sales subpartition (p);
--! ORA-14253

-- A statement that names a partition keeps to it, and a row moves with its key.
insert into sales partition (y2001) values (5, date '2002-05-05', 0);
--! ORA-14401
insert into sales partition (y2002) (id, day) values (5, date '2002-05-05');
update sales partition (y2002) set day = day - 300 where id <= 3;
--count 2
merge into sales s using (select 4 id from dual) n on (s.id = n.id)
when matched then update set day = date '1990-01-01';
select id from sales partition (y2001) order by id;
--= 1
--= 2
--= 3
--= 4
update sales set day = date '2010-01-01';
--! ORA-14400
delete from sales partition (y2002);
--count 1
alter table sales drop column day;
--! ORA-12984
alter table sales modify day timestamp;
--! ORA-14060

create table quarters (year number(4), month number(2))
partition by range (year, month) (
  partition early values less than (2001, 7),
  partition late values less than (2001, maxvalue),
  partition rest values less than (maxvalue, maxvalue));
insert into quarters values (2000, 12), (2001, 6), (2001, 7), (2001, null), (2002, 1), (null, 1);
select high_value, num_rows from user_tab_partitions where table_name = 'QUARTERS'
order by partition_position;
--= 2001, 7|2
--= 2001, MAXVALUE|2
--= MAXVALUE, MAXVALUE|2
select count(*) from quarters where year = 2001;
--= 3
select column_name from user_part_key_columns where name = 'QUARTERS' order by column_position;
--= YEAR
--= MONTH

-- Lists.
create table places (code char(3), n number)
partition by list (code) (
  partition west values ('CA', 'OR'), partition unknown values (null), partition other values (default));
insert into places values ('CA', 1), ('NY', 2), (null, 3), ('OR', 4);
select high_value, num_rows from user_tab_partitions where table_name = 'PLACES'
order by partition_position;
--= 'CA ', 'OR '|2
--= NULL|1
--= DEFAULT|1
select n from places where code = 'OR' or code is null order by n;
--= 3
--= 4

-- Intervals make their own partitions, which outlast their rows.
create table months partition by range (day) interval (numtoyminterval(1, 'month'))
subpartition by hash (id) subpartition template (subpartition a, subpartition b)
(partition old values less than (date '2020-01-01'))
as select level id, date '2020-01-01' + 20 * (level - 2) day from dual connect by level <= 5;
insert into months values (6, date '2021-02-28');
insert into months values (7, null);
--! ORA-14300
delete from months where id = 6;
select substr(high_value, 11, 10), interval, num_rows from user_tab_partitions
where table_name = 'MONTHS' order by partition_position;
--reopen
--= 2020-01-01|NO|1
--= 2020-02-01|YES|2
--= 2020-03-01|YES|1
--= 2020-04-01|YES|1
--= 2021-03-01|YES|0
select subpartition_name from user_tab_subpartitions where partition_name = 'OLD' order by 1;
--= OLD_A
--= OLD_B
select id from months subpartition (old_a) union all select id from months subpartition (old_b);
--= 1
select id from months subpartition for (date '2020-02-10', 4);
--= 4
select partitioning_type, subpartitioning_type, def_subpartition_count, interval
from user_part_tables where table_name = 'MONTHS';
--= RANGE|HASH|2|NUMTOYMINTERVAL(1,'MONTH')

-- Keys that are read from a file.
create table words (word varchar2(9), n number) partition by range (word)
subpartition by hash (n) (partition early values less than ('m'), partition late values less than (maxvalue));
create table numbers (word varchar2(9), n number) partition by range (n) interval (1000)
(partition values less than (0.5));
copy words from '${files}/keys.csv';
--file keys.csv
--| a,-1
--| lz,0.25
--| m,0.5
--| ma,1000
--| ,1000.5
--| l,2e3
copy numbers from '${files}/keys.csv';
select high_value, num_rows from user_tab_partitions where table_name in ('WORDS', 'NUMBERS')
order by table_name, partition_position;
--= 0.5|2
--= 1000.5|2
--= 2000.5|2
--= 'm'|3
--= MAXVALUE|3

-- As Oracle's export tools print it.
CREATE TABLE "EXPORTED" ("ID" NUMBER, "DAY" DATE, "AT" TIMESTAMP (6))
  PCTFREE 10 STORAGE(BUFFER_POOL DEFAULT) TABLESPACE "USERS"
  PARTITION BY RANGE ("DAY") INTERVAL (NUMTODSINTERVAL(7,'DAY'))
  SUBPARTITION BY HASH ("ID") SUBPARTITIONS 2 STORE IN ("USERS")
 (PARTITION "P0"  VALUES LESS THAN (TO_DATE(' 2020-01-01 00:00:00', 'SYYYY-MM-DD HH24:MI:SS', 'NLS_CALENDAR=GREGORIAN'))
  SEGMENT CREATION DEFERRED PCTFREE 10 NOCOMPRESS LOGGING TABLESPACE "USERS" READ WRITE
 ( SUBPARTITION "S1" TABLESPACE "USERS" NOCOMPRESS, SUBPARTITION "S2" TABLESPACE "USERS" ))
  ENABLE ROW MOVEMENT;
select dbms_metadata.get_ddl('TABLE', 'EXPORTED') from dual;
--has PARTITION BY RANGE \("DAY"\) INTERVAL \(NUMTODSINTERVAL\(7,'DAY'\)\)
--has \(SUBPARTITION "S1", SUBPARTITION "S2"\)
create table stamps (at timestamp) partition by range (at)
(partition values less than (TIMESTAMP' 2020-01-01 00:00:00'), partition values less than (maxvalue));

-- Mistakes.
create table bad (n number) partition by range (n)
(partition a values less than (5), partition b values less than (5));
--! ORA-14037
create table bad (n number) partition by range (n)
(partition a values less than (5), partition a values less than (6));
--! ORA-14013
create table bad (n number) partition by range (n) (partition a values less than (null));
--! ORA-14019
create table bad (n number) partition by range (n) (partition a);
--! ORA-14004
create table bad (n number) partition by list (n) (partition a values (1), partition b values (1.0));
--! ORA-14312
create table bad (n number) partition by hash (m) partitions 2;
--! ORA-00904
create table bad (n number) partition by hash (n) partitions 2000000;
--! ORA-14299
create table bad (n number) partition by range (n) interval (0) (partition a values less than (5));
--! ORA-14752
create global temporary table bad (n number) partition by hash (n) partitions 2;
--! ORA-14458
