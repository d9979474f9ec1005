select to_char(timestamp '2021-03-02 15:04:05.678', 'YYYY-MM-DD"T"HH24:MI:SS.FF2'), to_char(date '2021-03-02', 'HH:MI a.m.') from dual;
--= 2021-03-02T15:04:05.67|12:00 a.m.
select to_char(date '2021-03-02', 'Day/MONTH/'), to_char(date '2021-03-02', 'fmDy ddth Month, YYYY') from dual;
--= Tuesday  /MARCH    /|Tue 2nd March, 2021
select to_char(date '2021-01-03', 'IYYY-IW WW W D DDD Q CC'), to_char(date '2021-11-11', 'fmRM DDTH') from dual;
--= 2020-53 01 1 1 003 1 21|XI 11TH
select to_char(date '2021-03-02', 'YYYY-OO') from dual;
--! ORA-01821

select to_date('20210302', 'YYYYMMDD'), to_date('2.3.2021', 'DD/MM/YYYY'), to_date('2 march 2021', 'DD-MM-YYYY') from dual;
--= 2021-03-02|2021-03-02|2021-03-02
select to_date('2021-03', 'YYYY-MM'), to_date('2021-03-02 7', 'YYYY-MM-DD HH24:MI:SS'), to_date('2020 366', 'YYYY DDD') from dual;
--= 2021-03-01|2021-03-02 07:00:00.0|2020-12-31
select to_date('01-JAN-49', 'DD-MON-RR'), to_date('01-JAN-50', 'DD-MON-RR'), to_date('500101', 'YYMMDD'), to_date('1-1-1850', 'DD-MM-YY') from dual;
--= 2049-01-01|1950-01-01|2050-01-01|1850-01-01
select to_timestamp('2021-03-02 12:30:00.25 am', 'YYYY-MM-DD HH:MI:SS.FF PM'), to_date(20210302, 'YYYYMMDD') from dual;
--= 2021-03-02 00:30:00.25|2021-03-02
select to_date('2021-00-02', 'YYYY-MM-DD') from dual;
--! ORA-01843
select to_date('2021-03-32', 'YYYY-MM-DD') from dual;
--! ORA-01847
select to_date('2021-03-02 13:00', 'YYYY-MM-DD HH:MI') from dual;
--! ORA-01849
select to_date('2021-03-02 10:00', 'YYYY-MM-DD') from dual;
--! ORA-01830
select to_date('2021-03', 'YYYY-MM-DD') from dual;
--! ORA-01840
select to_date('soon', 'YYYY') from dual;
--! ORA-01858
select to_date('2021-03-02 10:03', 'YYYY-MM-DD HH24:MM') from dual;
--! ORA-01810
select to_date('2021/03/02', 'FXYYYY-MM-DD') from dual;
--! ORA-01861

-- Brackets show the padding.
select '[' || to_char(1234.567, '99,999.99') || ']', '[' || to_char(-5, '0000') || ']', '[' || to_char(12, '9G999') || ']' from dual;
--= [  1,234.57]|[-0005]|[    12]
select '[' || to_char(0, '9.9') || ']', '[' || to_char(-0.5, '$0.00') || ']', '[' || to_char(0, 'B99') || ']' from dual;
--= [  .0]|[-$0.50]|[   ]
select '[' || to_char(7, '99MI') || ']', '[' || to_char(7, '99PR') || ']', '[' || to_char(-7, '99S') || ']' from dual;
--= [ 7 ]|[  7 ]|[ 7-]
select to_char(1200.5, 'FM9,999.909'), to_char(0, 'FM9.99'), to_char(99.96, '99.9'), to_char(1.25, 'FM9V9') from dual;
--= 1,200.50|0.|#####|13
select to_char(99999, 'FM9.9EEEE'), to_char(-0.00123, '9.99EEEE'), to_char(3054, 'fm0xxx'), to_char(0.5, 'TM9') from dual;
--= 1.E+05| -1.23E-03|0bee|.5
select to_char(1, '9.9.9') from dual;
--! ORA-01481
select to_number('-$1,234.5', '$9,999.99'), to_number('12-', '99MI'), to_number('<3>', '9PR'), to_number('fF', 'XX') from dual;
--= -1234.5|-12|-3|255
select to_number('1234', '999') from dual;
--! ORA-01722

select to_char(t, 'SS.FF'), to_char(t, 'SS.FF5'), to_char(t) from (select cast(timestamp '2020-01-01 10:11:12.0239' as timestamp(3)) t from dual);
--= 12.024|12.02400|01-JAN-20 10.11.12.024 AM
