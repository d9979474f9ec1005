-- Operations that have a syntax of their own.
select date '2024-01-31' + interval '2' month, date '2024-03-01' - interval '1' day, interval '1-1' year to month + date '2024-01-01';
--= 2024-03-31|2024-02-29|2025-02-01
select date '2024-01-01' + interval '90' minute, timestamp '2024-01-01 00:00:01' - interval '0.25' second;
--= 2024-01-01 01:30:00.0|2024-01-01 00:00:00.75
select date '2024-01-01' + level * interval '12' hour, date '2024-01-01' - -interval '1' year from dual connect by level <= 2 order by 1;
--= 2024-01-01 12:00:00.0|2025-01-01
--= 2024-01-02|2025-01-01
select null + interval '1' day, '01-JAN-24' + interval '1' day;
--= NULL|2024-01-02
select date '2024-01-31' + interval '1' month;
--! ORA-01839
select extract(year from date '2024-05-06'), extract(minute from timestamp '2024-05-06 07:08:09');
--= 2024|8
select '[' || trim(' a ') || trim(leading from ' b ') || trim(trailing from ' c ') || ']';
--= [ab  c]
select trim('x' from 'xax'), trim(leading 0 from '0010'), trim(trailing 'x' from 'xax');
--= a|10|xa
select cast('12.345' as number(4,2)), cast(7 as char(3)) || '|', cast(null as date), -'3', -null;
--= 12.35|7  ||NULL|-3|NULL
