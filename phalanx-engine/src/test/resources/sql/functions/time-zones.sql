alter session set time_zone = 'America/New_York';
select to_char(timestamp '2024-07-01 12:00:00 Europe/Oslo' at time zone 'America/Los_Angeles', 'HH24 TZH:TZM TZR TZD') from dual;
--= 03 -07:00 AMERICA/LOS_ANGELES PDT
select to_char(from_tz(timestamp '2024-01-01 00:00:00', '-3:30') at local), sessiontimezone, dbtimezone, tz_offset('Asia/Kolkata') from dual;
--= 31-DEC-23 10.30.00.000000 PM AMERICA/NEW_YORK|America/New_York|+00:00|+05:30
select extract(hour from timestamp '2024-01-01 05:00:00 +02:00'), extract(timezone_minute from to_timestamp_tz('2024-01-01 -00:30', 'YYYY-MM-DD TZH:TZM')) from dual;
--= 3|-30
select timestamp '2024-11-03 01:30:00 US/Pacific' - timestamp '2024-11-03 01:30:00 US/Pacific PDT' from dual;
--= +000000000 01:00:00.000000000
select to_char(timestamp '2024-03-09 12:00:00 US/Eastern' + interval '1' day, 'HH24'), to_char(new_time(date '2024-01-01', 'GMT', 'PST'), 'DD HH24') from dual;
--= 13|31 16
select case when systimestamp = current_timestamp and cast(current_timestamp as date) = current_date then 'same' end from dual;
--= same
select from_tz(timestamp '2024-03-10 02:30:00', 'US/Eastern') from dual;
--! ORA-01878
select timestamp '2024-01-01 00:00:00 Mars/Olympus' from dual;
--! ORA-01882
select cast('2024-01-01 00:00:00+01:00' as timestamp) from dual;
--! ORA-01830

create table events (id number, happened timestamp with time zone, seen timestamp(0) with local time zone);
insert into events values (1, '2024-01-01 13:00:00 +01:00', timestamp '2024-01-01 07:00:00'), (2, '2024-01-01T12:00:00Z', null), (3, timestamp '2024-01-01 20:00:00 Asia/Tokyo', null), (4, null, null);
select id from events order by happened, id;
--= 3
--= 1
--= 2
--= 4
select count(distinct happened), to_char(min(happened), 'HH24 TZR') from events;
--= 2|20 ASIA/TOKYO
select to_char(happened, 'HH24 TZR'), count(*) from events group by happened order by happened;
--= 20 ASIA/TOKYO|1
--= 12 +00:00|2
--= NULL|1
select count(*) from events a join events b on a.happened = b.seen;
--= 2
select count(*) from events where happened in (select seen from events);
--= 2
select count(*) from (select happened from events intersect select timestamp '2024-01-01 04:00:00 -08:00' from dual);
--= 1
select id, rank() over (order by happened) from events order by id;
--= 1|2
--= 2|2
--= 3|1
--= 4|4
select count(*) over (order by happened range interval '1' hour preceding) from events order by id;
--= 3
--= 3
--= 1
--= 1
alter session set time_zone = '+09:00';
select to_char(seen) from events where id = 1;
--= 01-JAN-24 09.00.00. PM

create table precise (happened timestamp(9));
insert into precise values (timestamp '2024-01-01 00:00:00.123456');
insert into precise values (timestamp '2024-01-01 00:00:00.123456789');
--! ORA-01880
insert into precise values ('2024-01-01 00:00:00.123456789');
--! ORA-01880
