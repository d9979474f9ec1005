--unforced
select bin_to_num(1, 0, 1, 0), bin_to_num(1, null), sys.dbms_random.value(1, 1), to_nchar(12, 'fm000') from dual;
--= 10|NULL|1|012
select bin_to_num(1, 2) from dual;
--! ORA-01428
select convert('Ä é € x', 'US7ASCII'), convert('Äž', 'WE8ISO8859P1'), to_single_byte(to_multi_byte('a 1')) from dual;
--= A e ? x|Äz|a 1
select convert('x', 'EBCDIC') from dual;
--! ORA-01482
select nls_upper('große', 'NLS_SORT = XGerman'), nls_upper('große', 'NLS_SORT = German'), rawtohex(nlssort('Äb', 'NLS_SORT=BINARY_AI')) from dual;
--= GROSSE|GROßE|616200
create table words as select 'Zebra' w from dual union all select 'Äpfel' from dual union all select 'berg' from dual;
select listagg(w, ' ') within group (order by nlssort(w, 'NLS_SORT = German')),
  listagg(w, ' ') within group (order by nlssort(w, 'NLS_SORT = Swedish')),
  listagg(w, ' ') within group (order by nlssort(w)) from words;
--= Äpfel berg Zebra|berg Zebra Äpfel|Zebra berg Äpfel
select w from words where nlssort(w, 'nls_sort=generic_m_ai') = nlssort('APFEL', 'nls_sort=generic_m_ai');
--= Äpfel
select nlssort('x', 'NLS_SORT = Elvish') from dual;
--! ORA-12702
select to_char(to_date(1234, 'J'), 'Jsp'), to_char(to_date('2', 'j'), 'jspth') from dual;
--= One Thousand Two Hundred Thirty-Four|second
select to_char(to_date(0, 'J'), 'JSP') from dual;
--! ORA-01854
select to_date(' 15! JAN % /1998', 'DD-MON-YYYY'), to_date(' 2024-01-01 00:00:00', 'SYYYY-MM-DD HH24:MI:SS', 'NLS_CALENDAR=GREGORIAN') from dual;
--= 1998-01-15|2024-01-01
select to_char(to_timestamp_tz('2024-03-09T10:11:12Z', 'YYYY-MM-DD"T"HH24:MI:SSTZH:TZM'), 'HH24 TZH') from dual;
--= 10 +00
select to_char(to_timestamp_tz('2024-03-09 10:00:00 -05:00', 'YYYY-MM-DD HH24:MI:SS.FF TZH:TZM'), 'TZH'), to_date('2024-(03)', 'YYYY-"("MM")"') from dual;
--= -05|2024-03-01
select to_char(median(timestamp '2024-01-01 00:00:00.1' + numtodsinterval(length(w), 'second')), 'SS.FF2') from words where w <> 'Zebra';
--= 04.60

select interval '999999999' day(9) + interval '1' day from dual;
--! ORA-01873
select sum(interval '999999999' year(9)) from words;
--! ORA-01873

create table moments (coarse timestamp, fine timestamp(9), zoned timestamp(9) with time zone);
insert into moments (coarse) values (to_timestamp('2024-02-01 00:00:00.123456789', 'YYYY-MM-DD HH24:MI:SS.FF'));
insert into moments (coarse, fine) values (date '2024-02-01', to_timestamp('2024-02-01 00:00:00.123456000', 'YYYY-MM-DD HH24:MI:SS.FF'));
select to_char(max(coarse), 'FF'), to_char(max(fine), 'FF') from moments;
--= 123457|123456000
select count(*) from moments where coarse <= timestamp '2024-01-31 23:59:59.999999999' or coarse <= '2024-01-31 23:59:59.999999999';
--= 0
insert into moments (fine) values (to_timestamp('2024-02-01 00:00:00.123456789', 'YYYY-MM-DD HH24:MI:SS.FF'));
--! ORA-01880
insert into moments (zoned) values (to_timestamp_tz('2024-02-01 00:00:00.123456789 +01:00'));
--! ORA-01880
insert into moments (zoned) values (timestamp '2024-02-01 00:00:00.123456789 +01:00');
--! ORA-01880

exec dbms_random.seed(42);
create table first_draw as select level n, dbms_random.value v from dual connect by level <= 5;
exec dbms_random.seed(42);
create table second_draw as select level n, dbms_random.value v from dual connect by level <= 5;
create table third_draw as select level n, dbms_random.value v from dual connect by level <= 5;
select count(distinct b.v), count(c.v) from first_draw a join second_draw b on a.v = b.v left join third_draw c on c.v = a.v;
--= 5|0

alter session set nls_sort = binary nls_comp = binary nls_date_format = 'YYYY';
alter session set nls_sort = binary_ci;
--! BINARY
select s.value, d.value from nls_session_parameters s join nls_database_parameters d using (parameter) where parameter = 'NLS_DATE_FORMAT';
--= YYYY|DD-MON-RR

create table labelled (day date, label as (to_char(day)));
--! ORA-54002
create table labelled (day date, label as (to_char(day, 'YYYY', 'nls_calendar=''gregorian''')));
create view labels as select label from labelled;
comment on table labels is 'years';
create sequence tickets;
select tickets.nextval from dual;
alter table labelled add note varchar2(10);
--reopen
select count(*) from user_objects where object_name in ('LABELLED', 'LABELS', 'TICKETS', 'WORDS')
  and created <= last_ddl_time and last_ddl_time <= sysdate;
--= 4
