create table parts (id number(9) not null, name varchar2(20), code char(2 char), price number, made date, seen timestamp(3), ok boolean, mass binary_double) tablespace users pctfree 0 nologging;
select column_id, column_name, data_type, data_length, data_precision, data_scale, nullable, char_length, char_used
from user_tab_columns where table_name = 'PARTS' order by column_id;
--= 1|ID|NUMBER|22|9|0|N|0|NULL
--= 2|NAME|VARCHAR2|20|NULL|NULL|Y|20|B
--= 3|CODE|CHAR|8|NULL|NULL|Y|2|C
--= 4|PRICE|NUMBER|22|NULL|NULL|Y|0|NULL
--= 5|MADE|DATE|7|NULL|NULL|Y|0|NULL
--= 6|SEEN|TIMESTAMP(3)|11|NULL|3|Y|0|NULL
--= 7|OK|BOOLEAN|1|NULL|NULL|Y|0|NULL
--= 8|MASS|BINARY_DOUBLE|8|NULL|NULL|Y|0|NULL

create table parts (id integer);
--! ORA-00955
--! line 1, column 14
create table if not exists parts (id integer);
create table if not exists parts as select 1 / 0 x from dual;
create table twice (a integer, a date);
--! ORA-00957

insert into parts (id, name) select level, case when level > 4 then 'bolt' end from dual connect by level <= 10;
--count 10
select num_rows, trim(degree) from user_tables where table_name = 'PARTS';
--= 10|1
select num_nulls, num_distinct from user_tab_columns where table_name = 'PARTS' and column_name = 'NAME';
--= 4|1

alter table parts parallel 4;
alter table parts nologging;
create table bolts (bolt_id) parallel as select id from parts where name = 'bolt';
--count 6
select table_name, trim(degree), num_rows from user_tables order by 1;
--reopen
--= BOLTS|DEFAULT|6
--= PARTS|4|10
select * from bolts where bolt_id = 5;
--columns BOLT_ID
--= 5
alter table parts noparallel;
select trim(degree) from user_tables where table_name = 'PARTS';
--= 1
alter table missing parallel 2;
--! ORA-00942

-- A CREATE TABLE AS SELECT that fails leaves no table.
create table broken as select 1 / (id - 7) x from parts;
--! ORA-01476
select * from broken;
--! ORA-00942

-- The same text is planned anew when its table changes.
select count(*) from bolts;
--= 6
insert into bolts values (11);
select count(*) from bolts;
--= 7
drop table bolts purge;
--on other
select count(*) from bolts;
--! ORA-00942
create table bolts (x date);
select count(*) from bolts;
--= 0

drop table missing;
--! ORA-00942
--! line 1, column 12
drop table if exists missing;

-- Views of the system cannot be changed.
delete from v$parameter;
--! ORA-01732
insert into user_tables (table_name) values ('T');
--! ORA-01732
drop table v$pq_tqstat;
--! ORA-01732
create table nobody.t (a integer);
--! ORA-01918
