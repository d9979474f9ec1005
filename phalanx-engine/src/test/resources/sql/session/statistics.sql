create table t (id number, kind varchar2(5) default 'a' || 'b');
create table "Mixed" (id number);
insert into t select level, case when level > 2 then 'k' || mod(level, 3) end from dual connect by level <= 10;
select owner, column_name, data_default, num_distinct, num_nulls from all_tab_columns where table_name = 'T' order by column_id;
--= PHALANX|ID|NULL|10|0
--= PHALANX|KIND|'a' || 'b'|3|2
select segment_name, segment_type, sign(bytes), blocks, extents from dba_segments order by 1;
--= Mixed|TABLE|0|0|0
--= T|TABLE|1|1|1
select count(last_analyzed) from user_tables;
--= 0

-- Gathering commits.
insert into t values (11, 'z');
--manual
exec dbms_stats.gather_table_stats(user, 't');
select table_name, num_rows from dba_tables where last_analyzed is not null;
--reopen
--= T|11

call dbms_stats.gather_table_stats(null, '"Mixed"');
select count(last_analyzed) from user_tables;
--= 2
begin dbms_stats.gather_table_stats(ownname => 'phalanx', tabname => 'T', estimate_percent => dbms_stats.auto_sample_size, method_opt => 'for all columns size 1', degree => dbms_stats.auto_degree, cascade => true, granularity => 'ALL', no_invalidate => dbms_stats.auto_invalidate); sys.dbms_stats.gather_table_stats(user, 'T', null, 0.5); end;
create table later (id number);
exec dbms_stats.gather_schema_stats(user, cascade => dbms_stats.auto_cascade);
select count(last_analyzed) from all_tables;
--= 3

exec dbms_stats.gather_table_stats(user, 'mixed');
--! ORA-20000
exec dbms_stats.gather_table_stats('scott', 't');
--! ORA-20000
exec dbms_stats.gather_table_stats(user, 't', 'p1');
--! ORA-20000
exec dbms_stats.gather_table_stats(user, 't', estimate_percent => 101);
--! ORA-20001
exec dbms_stats.gather_table_stats(user, table_name => 't');
--! ORA-06553
