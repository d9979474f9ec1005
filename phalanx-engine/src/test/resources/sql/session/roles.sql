--unforced
create user ann identified by secret;
create user bob identified by secret;
create table t as select 1 n from dual;
create table u as select 2 n from dual;
create role readers;
create role writers not identified;
create role if not exists readers;
create role ann;
--! ORA-01921
create role dba;
--! ORA-01921
create user readers identified by secret;
--! ORA-01920
create role mine;
--as ann
--! ORA-01031

-- Privileges reach members, also through another role, from their next statement on.
grant select on t to readers;
grant all on u to writers;
grant create session, resource, readers to writers;
select * from t;
--as ann
--! ORA-00942
grant writers to ann;
select * from t;
--as ann
--= 1
update u set n = n + 1;
--as ann
--count 1
commit;
--as ann
select table_name from all_tables order by 1;
--as ann
--= T
--= U
select * from t;
--as bob
--! ORA-00942
grant writers to bob;
--as ann
--! ORA-01031
select grantee, granted_role from dba_role_privs where granted_role like '%ERS' order by 1;
--= ANN|WRITERS
--= WRITERS|READERS
select granted_role from user_role_privs order by 1;
--as ann
--= CONNECT
--= RESOURCE
--= WRITERS
select role from session_roles order by 1;
--as ann
--= CONNECT
--= READERS
--= RESOURCE
--= WRITERS
select listagg(privilege, ' ') within group (order by privilege) from dba_tab_privs where grantee = 'WRITERS';
--= ALTER DELETE INSERT READ SELECT UPDATE

-- What a user has through a role cannot be passed on, and nothing lasting rests on it.
create view mirror as select * from phalanx.t;
--as ann
grant select on mirror to bob;
--as ann
--! ORA-01720
grant select on t to readers with grant option;
--! ORA-01926
grant references on t to readers;
--! ORA-01931
grant dba to readers;
--! ORA-03001
grant writers to readers;
--! ORA-01934
grant readers to readers;
--! ORA-01934

revoke readers from writers;
--reopen
select * from t;
--as ann
--! ORA-00942
select * from u;
--as ann
--= 3
revoke readers from ann;
--! ORA-01951
grant select any table to readers;
grant readers to public;
select * from u;
--as bob
--= 3

-- A later role or user of the same name inherits nothing.
drop role readers;
drop role readers;
--! ORA-01919
drop role if exists readers;
create role readers;
grant readers to bob;
select * from t;
--as bob
--! ORA-00942
drop user ann cascade;
--reopen
create user ann identified by secret;
select * from u;
--as ann
--! ORA-00942
select grantee, granted_role from dba_role_privs where granted_role like '%ERS';
--= BOB|READERS
select role from dba_roles where role like '%ERS' order by 1;
--= READERS
--= WRITERS

-- Nor does one that is created after a grant to its name.
grant select on t to cy, bob;
create user cy identified by secret;
select * from t;
--as cy
--! ORA-00942
select * from t;
--as bob
--= 1
