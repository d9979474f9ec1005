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
alter session set parallel_degree_policy = sometimes;
--! one of MANUAL, LIMITED, AUTO, ADAPTIVE
alter session set nls_timestamp_format = 'nonsense';
--! ORA-01821

-- One wrong value spoils the whole statement.
alter session set parallel_min_time_threshold = 7 nls_date_format = 'nonsense';
--! ORA-01821
select isdefault from v$parameter where name = 'parallel_min_time_threshold';
--= TRUE

-- SCOPE says whether a value is in force now, after the next opening, or both.
alter system set cpu_count = 3 scope = spfile;
alter system set "_parallel_threads_per_cpu" = 2 parallel_degree_limit = io scope = both;
select name, value, display_value from v$spparameter where isspecified = 'TRUE' order by name;
--= cpu_count|3|3
--= parallel_degree_limit|IO|IO
--= parallel_threads_per_cpu|2|2
--= pga_aggregate_target|67108864|64M
select isdefault from v$parameter where name = 'cpu_count';
--= TRUE
select name, display_value, ismodified from v$parameter where isdefault = 'FALSE' order by name;
--reopen
--= cpu_count|3|FALSE
--= parallel_degree_limit|IO|FALSE
--= parallel_threads_per_cpu|2|FALSE
--= pga_aggregate_target|64M|FALSE
select value from v$parameter where name = 'parallel_servers_target';
--= 12

alter system reset cpu_count;
alter system reset parallel_degree_limit scope = spfile sid = '*';
alter system reset pga_aggregate_target scope = memory;
alter system reset no_such_thing;
--! ORA-02065
select name from v$parameter where isdefault = 'FALSE' order by name;
--= parallel_degree_limit
--= parallel_threads_per_cpu
select name from v$parameter where isdefault = 'FALSE' order by name;
--reopen
--= parallel_threads_per_cpu
--= pga_aggregate_target
