create table t (n number);
insert into t values (1);
create schema sales;
create schema sales;
--! ORA-01920
create schema if not exists sales;
create table nowhere.t (n number);
--! ORA-01918
create table sales.t (n number constraint positive check (n > 0));
alter table t add constraint positive check (n > 0);
insert into sales.t values (2);

-- One text, and so one cached plan at most, for each current schema.
select n from t;
--= 1
alter session set current_schema = sales;
select n from t;
--= 2
select phalanx.t.n, s.n from phalanx.t, t s;
--= 1|2
create table u as select n from t;
alter table u add (m number default 3 not null);
rename u to w;
exec dbms_stats.gather_table_stats(null, 'w');
select owner, table_name from all_tables order by 1, 2;
--= PHALANX|T
--= SALES|T
--= SALES|W
select table_name from user_tables;
--= T
alter session set current_schema = nowhere;
--! ORA-01435
select * from w;
--on other
--! ORA-00942
select * from sales.w;
--reopen
--= 2|3

drop schema sales;
--! ORA-01922
drop schema phalanx cascade;
--! ORA-28050
insert into sales.t values (5);
--on other
--manual
drop schema sales cascade;
--! ORA-00054
rollback;
--on other
drop schema sales cascade;
drop schema if exists sales;
select owner, object_name from all_objects;
--= PHALANX|T

create user hr identified by secret;
create view hr.v as select n from phalanx.t;
drop schema hr;
--! DROP USER
drop user hr;
--! ORA-01922
drop user hr cascade;
select count(*) from all_views;
--= 0

-- Synonyms
create synonym s for t;
create public synonym p for s;
insert into p values (7);
update s set n = n + 1 where s.n = 7;
select n from p order by n;
--= 1
--= 8
create table p (n number);
select count(*) from p;
--= 0
drop table p;
select count(*) from p;
--= 2
create synonym s for t;
--! ORA-00955
create or replace synonym t for s;
--! ORA-00955
create synonym x for x;
--! ORA-01471
drop table s;
--! it is a synonym
create or replace synonym s for dual;
select * from p;
--= X
create or replace synonym s for p;
select * from s;
--! ORA-01775
create or replace synonym s for missing;
select * from s;
--! ORA-00980
select owner, synonym_name, table_owner, table_name from all_synonyms order by 1;
--= PHALANX|S|PHALANX|MISSING
--= PUBLIC|P|PHALANX|S
drop synonym p;
--! ORA-01434
drop public synonym p;
drop public synonym p;
--! ORA-01432
drop synonym if exists p;

create schema reports;
alter session set current_schema = reports;
select schemaname from v$session where schemaname <> 'PHALANX';
--= REPORTS
select sys_context('userenv', 'current_schema'), user from dual;
--= REPORTS|PHALANX
