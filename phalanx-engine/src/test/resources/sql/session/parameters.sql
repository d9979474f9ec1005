--unforced
select value, isdefault, ismodified, isses_modifiable from v$parameter where name = 'nls_date_format';
--= DD-MON-RR|TRUE|FALSE|TRUE

-- ALTER SYSTEM reaches sessions that are open, unless they have a value of their own.
alter session set nls_date_format = 'YYYY/MM/DD';
--on own
select to_char(date '2024-03-09') from dual;
--on follower
--= 09-MAR-24
alter system set nls_date_format = 'DD.MM.YYYY' scope = memory;
select to_char(date '2024-03-09') from dual;
--on follower
--= 09.03.2024
select to_char(date '2024-03-09') from dual;
--on own
--= 2024/03/09
select value, isdefault, ismodified from v$parameter where name = 'nls_date_format';
--on follower
--= DD.MM.YYYY|FALSE|SYSTEM_MOD
select p.value, p.ismodified, s.value from v$parameter p join v$system_parameter s on s.name = p.name where p.name = 'nls_date_format';
--on own
--= YYYY/MM/DD|MODIFIED|DD.MM.YYYY

alter system set pga_aggregate_target = 64M;
select inst_id, value, display_value, con_id from gv$parameter where name = 'pga_aggregate_target';
--= 1|67108864|64M|0

-- Hidden parameters are listed once they are set.
select name from v$parameter where substr(name, 1, 1) = '_';
--count 0
alter session set "_batch_size" = 5;
select name, value from v$parameter where substr(name, 1, 1) = '_';
--= _batch_size|5

alter session set no_such_thing = 1;
--! ORA-02248
--! parallel_min_time_threshold
alter system set no_such_thing = 1;
--! ORA-02065
--! cpu_count
alter session set cpu_count = 2;
--! ORA-02096
--! ALTER SYSTEM
alter system set cpu_count = 0;
--! ORA-00096
--! from 1 to
alter system set cpu_count = 2 scope = spfile;
--! ORA-32001
alter system set cpu_count = 2 scope = both;
--! ORA-32001
alter session set nls_timestamp_format = 'nonsense';
--! ORA-01821

-- One wrong value spoils the whole statement.
alter session set parallel_min_time_threshold = 7 nls_date_format = 'nonsense';
--! ORA-01821
select isdefault from v$parameter where name = 'parallel_min_time_threshold';
--= TRUE

-- Nothing is kept once the database closes.
select count(*) from v$parameter where isdefault = 'FALSE';
--reopen
--= 0
