--unforced
create profile analysts limit cpu_per_call 3000 sessions_per_user 2 password_life_time unlimited;
alter profile default limit parallel_degree_limit 8;
create user ann identified by "Open Sesame" default tablespace users quota 10M on users profile analysts;
create user bob identified by builder account lock;
create user if not exists bob identified by other;
grant create session, create table, unlimited tablespace to ann;
grant dba to bob;
revoke connect, resource from bob;

select username, account_status, profile, password from dba_users order by user_id;
--reopen
--= PHALANX|OPEN|DEFAULT|NULL
--= ANN|OPEN|ANALYSTS|NULL
--= BOB|LOCKED|DEFAULT|NULL
select grantee, granted_role from dba_role_privs order by 1, 2;
--= ANN|CONNECT
--= ANN|RESOURCE
--= BOB|DBA
--= PHALANX|DBA
select profile, resource_name, limit from dba_profiles order by 1, 2;
--= ANALYSTS|CPU_PER_CALL|3000
--= ANALYSTS|PARALLEL_DEGREE_LIMIT|DEFAULT
--= ANALYSTS|SESSIONS_PER_USER|2
--= DEFAULT|CPU_PER_CALL|UNLIMITED
--= DEFAULT|PARALLEL_DEGREE_LIMIT|8
--= DEFAULT|SESSIONS_PER_USER|UNLIMITED

create user ann identified by again;
--! ORA-01920
create user phalanx identified by again;
--! ORA-01920
create user cy identified by secret profile nowhere;
--! ORA-02380
create user cy identified by '';
--! ORA-00988
alter user cy account lock;
--! ORA-01918
drop user phalanx;
--! ORA-28050
create profile analysts limit cpu_per_call 1;
--! ORA-02379
alter profile analysts limit idle_time 30;
--! ORA-02376
--! CPU_PER_CALL, PARALLEL_DEGREE_LIMIT, SESSIONS_PER_USER
alter profile analysts limit cpu_per_call 0;
--! ORA-02377
grant wizard to ann;
--! ORA-01919
revoke dba from ann;
--! ORA-01951
grant dba to ann, cy;
--! ORA-01918
select count(*) from dba_role_privs where grantee = 'ANN';
--= 2

-- Every user has this, so a REVOKE would protect nothing.
revoke alter session from ann;
--! ORA-03001

drop profile default;
--! ORA-02381
drop profile analysts;
--! ORA-02382
drop profile analysts cascade;
drop user bob;
drop user if exists bob;
select u.username, u.profile from dba_users u join all_users a on a.user_id = u.user_id order by 1;
--= ANN|DEFAULT
--= PHALANX|DEFAULT
