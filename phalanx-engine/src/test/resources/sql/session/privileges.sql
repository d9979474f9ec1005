--unforced
create user ann identified by secret;
create user bob identified by secret;
create user cy identified by secret;
create table t (id number primary key, name varchar2(9), pay number);
insert into t values (1, 'one', 10), (2, 'two', 20);
create index t_pay on t (pay);
create view v as select id, name from t where id < 10;
create sequence s;
create public synonym p for t;
create table own (id number, name varchar2(9), pay number);
--as ann

-- Without a privilege an object is as absent as one that does not exist.
select * from t;
--as ann
--! ORA-00942
--! "T" does not exist, or ANN needs a GRANT on it from its owner or a DBA at line
select * from u;
--as ann
--! "U" does not exist, or ANN needs a GRANT on it from its owner or a DBA at line
select * from p;
--as ann
--! ORA-00942
select * from v;
--as ann
--! ORA-00942
with w as (select 1 n from dual where exists (select 1 from phalanx.t)) select * from w;
--as ann
--! ORA-00942
insert into own select * from t;
--as ann
--! ORA-00942
create table copied as select * from t;
--as ann
--! ORA-00942
create view spy as select * from t;
--as ann
--! ORA-00942
copy t to '${files}/t.csv';
--as ann
--! ORA-00942
explain plan for select * from t;
--as ann
--! ORA-00942
delete from t;
--as ann
--! ORA-00942
lock table t in exclusive mode;
--as ann
--! ORA-00942
drop table phalanx.t;
--as ann
--! ORA-00942
drop table if exists phalanx.t;
--as ann
drop view phalanx.v;
--as ann
--! ORA-00942
drop index phalanx.t_pay;
--as ann
--! ORA-01418
comment on table t is 'mine';
--as ann
--! ORA-00942
grant select on t to bob;
--as ann
--! ORA-00942
select s.nextval from dual;
--as ann
--! ORA-02289
begin execute immediate 'delete from phalanx.t'; end;
--as ann
--! ORA-00942
declare n t.pay%type; begin null; end;
--as ann
--! ORA-06550
select dbms_metadata.get_ddl('TABLE', 'T', 'PHALANX') from dual;
--as ann
--! ORA-31603
select dbms_metadata.get_ddl('INDEX', 'T_PAY', 'PHALANX') from dual;
--as ann
--! ORA-31603
create table trap (seen clob default dbms_metadata.get_ddl('TABLE', 'T', 'PHALANX'));
--as ann
--! ORA-22818
select owner, object_name from dba_objects order by 1;
--as ann
--= ANN|OWN
--= PUBLIC|P
select table_name from dba_tab_columns union select table_name from all_tables union select table_name from dba_indexes union select table_name from dba_constraints union select view_name from dba_views union select sequence_name from dba_sequences;
--as ann
--= OWN
insert into own values (0, 'zero', 0);
--as ann
alter table own add check (id < (select max(to_number(name)) from phalanx.t));
--as ann
--! ORA-02251
alter table own add (seen number as ((select max(pay) from phalanx.t)));
--as ann
--! ORA-54016
alter table own add (seen number default (select max(pay) from phalanx.t));
--as ann
--! ORA-22818
alter table own add (seen number default phalanx.s.nextval);
--as ann
--! ORA-02289
delete from own;
--as ann
create synonym probe for phalanx.nothing;
--as ann
select * from probe;
--as ann
--! ORA-00942
create force view spy as select * from phalanx.t;
--as ann
select * from spy;
--as ann
--! ORA-04063

-- A plan that is cached serves neither another user, nor its own after a REVOKE.
select count(*) from phalanx.t;
--= 2
alter session set current_schema = phalanx;
--as bob
select count(*) from phalanx.t;
--as bob
--! ORA-00942
grant read on p to bob;
select count(*) from phalanx.t;
--as bob
--= 2
set transaction read only;
--as bob
--manual
revoke read on t from bob;
select count(*) from phalanx.t;
--as bob
--! ORA-00942
alter session set current_schema = bob;
--as bob
rollback;
--as bob

-- With READ, all else is refused.
grant read on t to ann;
select count(*) from spy;
--as ann
--= 2
copy t to '${files}/t.csv';
--as ann
--count 2
select column_name from all_tab_columns where table_name = 'T' and column_id = 3;
--as ann
--= PAY
select dbms_metadata.get_ddl('TABLE', 'T', 'PHALANX') from dual;
--as ann
--has PAY
insert into t values (3, 'three', 30);
--as ann
--! ORA-01031
--! GRANT INSERT ON PHALANX.T TO ANN
insert all into own into t select 3, 'three', 30 from dual;
--as ann
--! ORA-01031
explain plan for insert all into t select 3, 'three', 30 from dual;
--as ann
--! ORA-01031
copy t from '${files}/t.csv';
--as ann
--! ORA-01031
update t set pay = 0;
--as ann
--! ORA-01031
explain plan for delete from t;
--as ann
--! ORA-01031
begin delete from t; end;
--as ann
--! ORA-01031
lock table t in exclusive mode;
--as ann
--! ORA-01031
truncate table phalanx.t;
--as ann
--! ORA-01031
--! DROP ANY TABLE
drop table phalanx.t;
--as ann
--! ORA-01031
alter table phalanx.t parallel 2;
--as ann
--! ORA-01031
alter table phalanx.t rename to u;
--as ann
--! ORA-01031
comment on column t.pay is 'mine';
--as ann
--! ORA-01031
create index t_name on phalanx.t (name);
--as ann
--! ORA-01031
alter index phalanx.t_pay unusable;
--as ann
--! ORA-01031
drop index phalanx.t_pay;
--as ann
--! ORA-01031
analyze table phalanx.t compute statistics;
--as ann
--! ORA-01031
call dbms_stats.gather_table_stats('PHALANX', 'T');
--as ann
--! ORA-01031
create table child (id number references t);
--as ann
--! ORA-01031
grant read on t to bob;
--as ann
--! ORA-01031
revoke read on t from ann;
--as ann
--! ORA-01031
revoke all on t from ann;

-- DML that looks at the rows needs SELECT too.
grant insert, update, delete on t to ann;
select count(*) from t;
--as ann
--! ORA-01031
insert into t values (3, 'three', 30);
--as ann
insert all into own into t select 4, 'four', 40 from dual;
--as ann
--count 2
update t set pay = 5;
--as ann
--count 4
update t set pay = pay + 1;
--as ann
--! ORA-01031
update t set pay = 5 where pay > 4;
--as ann
--! ORA-01031
delete from t where pay > 4;
--as ann
--! ORA-01031
merge into t using own on (t.id = own.id) when matched then update set pay = 6;
--as ann
--! ORA-01031
lock table t in exclusive mode;
--as ann
delete from t;
--as ann
--count 4
copy t from '${files}/bad.csv' (header false, reject_limit 1);
--as ann
--file bad.csv
--| 1,one,10
--| 2,two,20
--| 30,far,30
--| x,bad,0
--count 3
delete from err$_t;
--as ann
--count 1
copy phalanx.t from '${files}/worse.csv' (header false, reject_limit 1);
--as ann
--file worse.csv
--| x,bad,0
select count(*) from ann.err$_t;
--as ann
--= 1
copy t from '${files}/worse.csv' (header false, reject_limit 1, reject_table 'phalanx.log');
--as ann
--! ORA-01031
drop table err$_t;
--as ann
grant select on t to ann;
revoke insert, delete on t from ann;
merge into t using own on (t.id = 1) when matched then update set pay = 11;
--as ann
--count 1
merge into t using own on (t.id = 1) when matched then update set pay = 11 delete where 1 = 1;
--as ann
--! ORA-01031
merge into t using own on (t.id = own.id) when not matched then insert (id) values (4);
--as ann
--! ORA-01031
revoke update, select on t from ann;

-- A view has its owner's rights, and shows no more than it selects.
grant select, update on v to ann;
select * from v order by id;
--as ann
--= 1|one
--= 2|two
select count(*) from v where 1 / (id - 30) < 0;
--as ann
--= 2
update v set name = upper(name) where 1 / (id - 30) < 0;
--as ann
--count 2
delete from v;
--as ann
--! ORA-01031
grant references on v to ann;
create table child (id number references v);
--as ann
--! ORA-01031
revoke references on v from ann;
select * from t;
--as ann
--! ORA-00942
create or replace view phalanx.v as select 1 n from dual;
--as ann
--! ORA-01031
alter view phalanx.v compile;
--as ann
--! ORA-01031
drop view phalanx.v;
--as ann
--! ORA-01031
create or replace view v as select id, name from t where id < 2;
rename v to w;
select * from w;
--as ann
--= 1|ONE
create view v as select * from t;
select * from v;
--as ann
--! ORA-00942

-- A view passes on only what its owner could grant.
create view relay as select * from w;
--as ann
grant select on relay to cy;
--as ann
--! ORA-01720
create or replace view relay as select id, name from own;
--as ann
grant select, update, delete on relay to cy;
--as ann
select * from ann.relay;
--as cy
--= 4|four
create or replace view relay as select * from w;
--as ann
select * from ann.relay;
--as cy
--! ORA-04063
--! WITH GRANT OPTION
grant select on w to ann with grant option;
select * from ann.relay;
--as cy
--= 1|ONE
update ann.relay set name = 'cy';
--as cy
--! ORA-01031
--! WITH GRANT OPTION
delete from relay;
--as ann
--! ORA-01031
grant update on w to ann with grant option;
update ann.relay set name = 'cy';
--as cy
--count 1

-- A revoke takes all that was granted on its strength, even in a circle.
grant select on w to bob with grant option;
--as ann
grant select on w to ann, cy with grant option;
--as bob
select grantor, grantee, table_schema, privilege, grantable from all_tab_privs where table_name = 'W';
--as cy
--= BOB|CY|PHALANX|SELECT|YES
revoke select on w from cy;
--as ann
--! ORA-01927
grant select on w to ann;
--as ann
--! ORA-01749
select count(*) from w;
--as cy
--= 1
revoke select on w from ann;
select count(*) from w;
--as cy
--! ORA-00942
select * from ann.relay;
--as cy
--! ORA-04063
select grantee, privilege from dba_tab_privs where table_name = 'W';
--= ANN|UPDATE
drop view w;
create view w as select * from t;
update w set pay = 0;
--as ann
--! ORA-00942

-- A default needs its sequence, and an identity does not.
create table tickets (id number generated always as identity, code number default s.nextval);
grant insert on tickets to public;
insert into tickets (code) values (7);
--as ann
insert into tickets (code) values (default);
--as ann
--! ORA-02289
grant alter on s to ann;
insert into tickets (code) values (default);
--as ann
--! ORA-01031
alter table own add (serial number default s.nextval);
--as ann
--! ORA-01031
alter sequence phalanx.s increment by 10;
--as ann
drop sequence phalanx.s;
--as ann
--! ORA-01031
grant select on s to ann;
insert into tickets (code) values (default);
--as ann
revoke alter on s from ann;
alter sequence phalanx.s increment by 1;
--as ann
--! ORA-01031

-- ALTER, INDEX and REFERENCES work without SELECT.
grant alter, index, references on t to ann;
alter table phalanx.t add (bonus number default s.nextval);
--as ann
alter table phalanx.t modify (name varchar2(8) not null);
--as ann
alter table phalanx.t drop column bonus;
--as ann
create index t_name on phalanx.t (name);
--as ann
create table child (id number references t on delete set null check (id > 0));
--as ann
insert into child values (2);
--as ann
select count(*) from all_constraints;
--as cy
--= 0
grant select, delete on t to cy;
delete from t where id = 2;
--as cy
--count 1
revoke references on t from ann;
--! ORA-01981
revoke references on t from ann cascade constraints;
insert into child values (99);
--as ann
create table parts (id number, name varchar2(9), pay number) partition by list (id) (partition four values (4), partition rest values (default));
insert into parts values (5, 'five', 50);
grant alter on parts to ann;
alter table phalanx.parts split partition rest values (5) into (partition five, partition rest);
--as ann
alter table phalanx.parts drop partition five;
--as ann
--! ORA-01031
alter table phalanx.parts truncate partition five;
--as ann
--! ORA-01031
alter table phalanx.parts exchange partition four with table own;
--as ann
--! ORA-01031
grant all privileges on parts to ann;
alter table phalanx.parts exchange partition four with table phalanx.t;
--as ann
--! ORA-01031
alter table phalanx.parts exchange partition four with table own;
--as ann
select count(*) from parts;
--as ann
--= 2

-- Grants follow a table's name and last, but no later table or user inherits them.
rename t to u;
select count(*) from u;
--as cy
--reopen
--= 2
drop table parts;
create table parts (n number);
--reopen
select * from parts;
--as ann
--! ORA-00942
create user dan;
grant select on u to dan;
grant select any table to dan;
drop user dan;
create user dan;
select grantee from dba_tab_privs where grantee = 'DAN' union all select grantee from dba_sys_privs;
--count 0
revoke all on u from ann, cy;

-- Nothing is created in another schema without a privilege.
create table ann.x (n number);
--as cy
--! ORA-01031
--! CREATE ANY TABLE
create table ann.x as select 1 n from dual;
--as cy
--! ORA-01031
create view ann.y as select 1 n from dual;
--as cy
--! ORA-01031
create sequence ann.z;
--as cy
--! ORA-01031
create synonym ann.a for dual;
--as cy
--! ORA-01031
create or replace public synonym p for dual;
--as cy
--! ORA-01031
drop public synonym p;
--as cy
--! ORA-01031
create schema mine;
--as cy
--! ORA-01031
create schema if not exists cy;
--as cy
create schema hr;
drop schema hr;
--as cy
--! ORA-01031
grant select any table to cy;
--as cy
--! ORA-01031
grant create any table, create any view, create any sequence, create any synonym, create any index, create public synonym to cy;
create table ann.x (n number);
--as cy
create view ann.y as select 1 n from dual;
--as cy
create sequence ann.z;
--as cy
create synonym ann.a for dual;
--as cy
create index ann.i on ann.x (n);
--as cy
create or replace public synonym p for ann.x;
--as cy
select * from p;
--as cy
--! ORA-01031
drop synonym ann.a;
--as cy
--! ORA-01031
grant alter any table, alter any index, alter any sequence, comment any table, analyze any to cy;
alter table ann.x add (m number);
--as cy
alter view ann.y compile;
--as cy
alter index ann.i rebuild;
--as cy
alter sequence ann.z cache 5;
--as cy
comment on table p is 'theirs';
--as cy
call dbms_stats.gather_schema_stats('ANN');
--as cy
grant select any table, insert any table, update any table, delete any table, select any sequence to cy;
insert into p (n) values (ann.z.nextval);
--as cy
update p set m = n;
--as cy
delete from p where m = 1;
--as cy
--count 1
grant drop any table, drop any view, drop any index, drop any sequence, drop any synonym, drop public synonym to cy;
truncate table ann.x;
--as cy
drop index ann.i;
--as cy
drop table ann.x;
--as cy
drop view ann.y;
--as cy
drop sequence ann.z;
--as cy
drop synonym ann.a;
--as cy
drop public synonym p;
--as cy
select count(*) from user_sys_privs;
--as cy
--= 22
select count(*) from dba_sys_privs;
--as ann
--= 0
revoke select any table from cy;
select * from u;
--as cy
--! ORA-01031
revoke select any table from cy;
--! ORA-01952

-- A privilege on a schema covers what is created later, and nothing elsewhere.
grant select any table on schema hr to bob;
create view hr.names as select name from phalanx.u;
select count(*) from hr.names;
--as bob
--= 2
select * from u;
--as bob
--! ORA-00942
grant select any table on schema hr to ann;
--as bob
--! ORA-01031
select grantee, privilege, schema from dba_schema_privs;
--= BOB|SELECT ANY TABLE|HR
drop schema hr cascade;
create schema hr;
select * from dba_schema_privs;
--count 0
create table parent (id number primary key);
--as ann
grant references on parent to cy;
--as ann
create table child (id number references ann.parent on delete cascade);
--as cy
truncate table parent cascade;
--as ann
--! ORA-01031
grant drop any table on schema ann to bob;
--as ann
drop table ann.own;
--as bob

-- READ_ONLY reads every table.
grant read_only to bob;
select count(*) from u;
--as bob
--= 2
select count(*) from all_tables where table_name = 'PARENT';
--as bob
--= 1
grant insert any table to bob;
--! ORA-03001

grant update (pay) on u to ann;
--! ORA-03001
--! view
grant insert on s to ann;
--! ORA-00990
grant select on schema hr to ann;
--! ORA-00990
grant select on nothing to ann;
--! ORA-00942
revoke select on u from nobody;
--! ORA-01917
revoke select on u from ann;
--! ORA-01927
grant select on v_$session to ann;
grant execute on dbms_stats to ann;
revoke select on sys.dba_tables from ann;
--! ORA-03001
select grantee, owner, table_name, grantor, privilege, type from user_tab_privs where privilege <> 'UPDATE' and privilege <> 'DELETE' order by 3;
--as ann
--= CY|ANN|PARENT|ANN|REFERENCES|TABLE
--= CY|ANN|RELAY|ANN|SELECT|VIEW
--= ANN|PHALANX|S|PHALANX|SELECT|SEQUENCE

-- What a user has granted on the strength of a grant ends with that user.
grant select on u to cy with grant option;
grant select on u to ann;
--as cy
drop user cy cascade;
--reopen
select count(*) from dba_tab_privs where table_name = 'U';
--= 0
