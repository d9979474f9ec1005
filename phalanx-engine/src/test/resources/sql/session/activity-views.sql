--unforced
create table t as select /*+ no_parallel */ level n from dual connect by level <= 20000;

-- A session finds itself, active, with its process and its trace file.
select s.status, s.type, s.pq_status, s.blocking_session_status
from v$session s join v$process p on p.addr = s.paddr join v$diag_info d on d.value = p.tracefile
where s.sid = (select sid from v$mystat where rownum = 1) and d.name = 'Default Trace File';
--= ACTIVE|USER|ENABLED|NOT IN WAIT
select inst_id, instance_number, status from gv$instance;
--= 1|1|OPEN
select banner from v$version;
--has ^Phalanx Release \d+\.\d+

-- Others see an idle session's labels, modes and last statement.
call dbms_application_info.set_module('loader', 'step 1');
--on other
call dbms_application_info.set_client_info(rpad('x', 100, 'y'));
--on other
call dbms_session.set_identifier('ann');
--on other
alter session force parallel dml parallel 2;
--on other
select /*+ no_parallel */ max(n) latest from t;
--on other
--= 20000
select s.status, s.event, s.wait_class, s.state, s.sql_id, s.action, length(s.client_info), s.client_identifier, s.pdml_status
from v$session s join v$sql q on q.sql_id = s.prev_sql_id
where s.module = 'loader' and q.sql_text like '%latest%';
--= INACTIVE|SQL*Net message from client|Idle|WAITING|NULL|step 1|64|ann|FORCED
call dbms_application_info.set_action(null);
--on other
select action from v$session where module = 'loader';
--= NULL
select action from v$sql_monitor where module = 'loader';
--= step 1

-- A parallel statement has a row per process. Only the coordinator's has the text and the counts.
select /*+ parallel(3) */ sum(n) watched from t;
--= 200010000
select process_name, status, px_server#, px_server_set, px_maxdop, px_servers_requested, px_servers_allocated,
  nvl2(sql_text, 'text', null), nvl2(px_qcsid, 'server', null), queuing_time
from v$sql_monitor
where key = (select key from v$sql_monitor where sql_text like '%watched%') and cpu_time <= elapsed_time
order by 1;
--= P000|DONE (ALL ROWS)|1|1|NULL|NULL|NULL|NULL|server|0
--= P001|DONE (ALL ROWS)|2|1|NULL|NULL|NULL|NULL|server|0
--= P002|DONE (ALL ROWS)|3|1|NULL|NULL|NULL|NULL|server|0
--= ora|DONE (ALL ROWS)|NULL|NULL|3|3|3|text|NULL|0
select statistic, last_query, session_total from v$pq_sesstat
where statistic in ('Queries Parallelized', 'DML Parallelized', 'DOP', 'Server Threads') order by 1;
--= DML Parallelized|0|0
--= DOP|3|0
--= Queries Parallelized|1|1
--= Server Threads|3|0
select count(distinct value), sign(min(value)) from v$pq_sysstat where statistic like 'Local Msgs%';
--= 1|1

-- Afterwards its servers are idle, and hold nothing.
select slave_name, status, sessions, cpu_secs_cur, sign(cpu_secs_total), sign(busy_time_total) from v$pq_slave order by 1;
--= P000|IDLE|1|0|1|1
--= P001|IDLE|1|0|1|1
--= P002|IDLE|1|0|1|1
select status, count(*), count(sid) from v$px_process group by status;
--= AVAILABLE|3|0
select (select count(*) from v$px_session), (select count(*) from v$lock), (select count(*) from v$session_longops) from dual;
--= 0|0|0
select statistic, value from v$px_process_sysstat where statistic in ('Servers In Use', 'Servers Highwater') order by 1;
--= Servers Highwater|3
--= Servers In Use|0

-- Writes and downgrades are counted by kind.
create table u as select /*+ parallel(2) */ n from t;
alter system set pga_aggregate_target = 4M;
insert /*+ parallel(20) */ into u select n from t;
select n.name, s.value from v$mystat s join v$statname n on n.statistic# = s.statistic#
where s.value > 0 and (n.name like '%parallelized' or n.name like 'Parallel operations%') order by 1;
--= DDL statements parallelized|1
--= DFO trees parallelized|3
--= DML statements parallelized|1
--= Parallel operations downgraded 50 to 75 pct|1
--= Parallel operations not downgraded|2
--= queries parallelized|1
select value from v$sysstat where name = 'DFO trees parallelized';
--= 3

select /*+ parallel(2) */ sum(1 / (n - 7)) failing from t;
--! ORA-01476
select status, error_number, substr(error_message, 1, 9) from v$sql_monitor where sql_text like '%failing%';
--= DONE (ERROR)|1476|ORA-01476

-- Spills and commits are waits.
alter session set "_work_area_limit" = 0;
select /*+ no_parallel */ count(*) from t a join t b on a.n = b.n;
--= 20000
select event, wait_class from v$session_event
where sid = (select max(sid) from v$mystat) and wait_class <> 'Idle' and time_waited_micro > 0 order by 1;
--= direct path read temp|User I/O
--= direct path write temp|User I/O
--= log file sync|Commit

select name from v$event_name where wait_class = 'Scheduler';
--= resmgr:pq queued
alter session set optimizer_features_enable = '11.2';
select name from v$event_name where wait_class = 'Scheduler' order by 1;
--= PX Queuing: statement queue
--= enq: JX - SQL statement queue
