select interval '1-6' year to month, -interval '3 10:30' day to minute, interval '1.5' second * 3 from dual;
--= +01-06|-03 10:30:00|+000000000 00:00:04.500000000
select numtodsinterval(1.5, 'hour'), numtoyminterval(1.5, 'YEAR'), to_dsinterval('P1DT2H') - interval '1' day, to_yminterval('-1-2') from dual;
--= +000000000 01:30:00.000000000|+000000001-06|+000000000 02:00:00.000000000|-000000001-02
select to_char(interval '1' day + date '2024-02-28', 'MM-DD'), to_char(date '2024-03-15' - interval '1' year, 'YYYY') from dual;
--= 02-29|2023
select extract(hour from interval '-1 2:03:04.5' day to second), extract(second from interval '1 2:03:04.5' day to second), extract(month from interval '14' month) from dual;
--= -2|4.5|2
select (date '2024-03-02' - date '2024-03-01') day to second, (date '2024-03-01' - date '2023-01-01') year to month from dual;
--= +000000001 00:00:00.000000000|+000000001-02
select cast(interval '100' day as interval day to second) from dual;
--! ORA-01873
select interval '1' day + interval '1' month from dual;
--! ORA-00932
select to_dsinterval('1 25:00:00') from dual;
--! ORA-01867

create table calls (id number, took interval day(3) to second(2), term interval year to month);
insert into calls values (1, interval '90' minute, '1-0'), (2, '0 01:30:00.004', interval '12' month), (3, interval '-2' day, null);
select took, count(*), max(term) from calls group by took order by took;
--= -002 00:00:00.00|1|NULL
--= +000 01:30:00.00|2|+01-00
select sum(took), avg(term) from calls where took > '0 00:00:00';
--= +000000000 03:00:00.000000000|+000000001-00
insert into calls (id) values (interval '1' day);
--! ORA-00932
