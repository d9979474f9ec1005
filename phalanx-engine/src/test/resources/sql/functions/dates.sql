select date '2024-02-28' + 2, 1 + date '2023-12-31', date '2024-01-01' - 1 / 24 from dual;
--= 2024-03-01|2024-01-01|2023-12-31 23:00:00.0
select date '2025-01-01' - date '2024-01-01', (date '2024-01-01' + 0.75) - date '2024-01-02' from dual;
--= 366|-0.25
-- Adding days to a TIMESTAMP gives a DATE; adding an interval keeps the fraction.
select timestamp '2024-01-01 10:00:00.9' + 1, timestamp '2024-01-01 10:00:00.9' + interval '1' day from dual;
--= 2024-01-02 10:00:00.0|2024-01-02 10:00:00.9
select date '9999-12-31' + 1 from dual;
--! ORA-01841
select date '2024-01-01' + 1e30 from dual;
--! ORA-01841
select date '2024-01-01' + date '2024-01-01' from dual;
--! ORA-00932
select timestamp '2024-01-02 00:00:00' - timestamp '2024-01-01 00:00:00' from dual;
--= +000000001 00:00:00.000000000

select add_months(date '2024-02-29', 1), add_months(date '2023-01-30', 1), add_months(date '2024-01-15', -13.9) from dual;
--= 2024-03-31|2023-02-28|2022-12-15
select date '2024-02-29' + interval '1' month from dual;
--= 2024-03-29
select date '2024-01-31' + interval '1' month from dual;
--! ORA-01839
select last_day(date '1900-02-10'), last_day(timestamp '2000-02-10 08:30:00.5') from dual;
--= 1900-02-28|2000-02-29 08:30:00.0
select months_between(date '2024-04-30', date '2024-01-31'), round(months_between(date '2024-01-01', date '2024-02-02'), 4) from dual;
--= 3|-1.0323

select extract(year from date '1969-12-31'), extract(month from date '1969-12-31'), extract(day from date '1969-12-31') from dual;
--= 1969|12|31
select extract(hour from timestamp '1969-12-31 23:58:57.25'), extract(second from timestamp '1969-12-31 23:58:57.25') from dual;
--= 23|57.25

select trunc(timestamp '1969-11-20 18:45:30'), round(timestamp '1969-11-20 12:00:00'), round(timestamp '1969-11-20 18:45:30', 'MI') from dual;
--= 1969-11-20|1969-11-21|1969-11-20 18:46:00.0
select trunc(date '2021-11-18', 'yyyy'), trunc(date '2021-11-18', 'Q'), trunc(date '2021-11-18', 'MON'), trunc(date '2021-11-18', 'CC') from dual;
--= 2021-01-01|2021-10-01|2021-11-01|2001-01-01
select trunc(date '2021-11-18', 'IW'), trunc(date '2021-11-18', 'DAY'), trunc(date '2021-11-18', 'WW'), trunc(date '2021-01-02', 'IYYY') from dual;
--= 2021-11-15|2021-11-14|2021-11-12|2019-12-30
select round(date '2021-11-15', 'Q'), round(date '2021-11-16', 'Q'), round(date '2021-12-16', 'MM'), round(date '2021-06-30', 'YEAR') from dual;
--= 2021-10-01|2022-01-01|2022-01-01|2021-01-01
select trunc(date '2021-11-18', 'fortnight') from dual;
--! ORA-01821

select greatest(date '2020-01-01', '2021-05-06'), least(date '2020-01-01', timestamp '2019-01-01 00:00:00.5') from dual;
--= 2021-05-06|2019-01-01 00:00:00.5
-- The clock stands still during a statement.
select sysdate - current_date, cast(systimestamp as date) - cast(localtimestamp as date) from dual;
--= 0|0

select to_char(next_day(timestamp '2024-02-23 10:11:12.5', 'friday'), 'YYYY-MM-DD HH24:MI:SS'), to_char(next_day(date '1969-12-27', 'Sun'), 'YYYY-MM-DD') from dual;
--= 2024-03-01 10:11:12|1969-12-28
select next_day(date '2024-02-23', 'fr') from dual;
--! ORA-01846
select next_day(date '9999-12-31', 'monday') from dual;
--! ORA-01841
