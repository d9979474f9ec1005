select cast(12.345 as number(4, 2)), cast(-0.5 as integer), cast(1450 as number(4, -2)) from dual;
--= 12.35|-1|1500
select cast(1 / 3 as number(5, 4)), cast('0.00123' as number(2, 4)) from dual;
--= 0.3333|0.0012
select cast(9.996 as number(3, 2)) from dual;
--! ORA-01438

-- CAST cuts text, between characters, and pads CHAR. It never cuts a number.
select cast('server' as varchar2(4)), cast('ab' as char(4)) || '.', cast('né' as varchar2(2)) from dual;
--= serv|ab  .|n
select cast('née' as varchar2(2 char)), lengthb(cast('é' as char(3 char))) from dual;
--= né|4
select cast(12345 as varchar2(4)) from dual;
--! ORA-25137

select to_char(0.5), to_char(-1200), to_char(1.50) || 'x', to_char(to_binary_double(1.5)) from dual;
--= .5|-1200|1.5x|1.5E+000
select cast(to_binary_double('0.1') as number), to_number(' -1.5e1 '), to_binary_double('-inf') from dual;
--= 0.1|-15|-Infinity
select cast(to_binary_double('nan') as number) from dual;
--! ORA-01722
select cast('yes' as boolean), cast(0 as boolean), to_char(cast(' ON' as boolean)) from dual;
--= true|false|TRUE
select cast(date '2024-01-01' as number) from dual;
--! ORA-00932

-- Text becomes a date by the session's format, or as ISO 8601.
select cast('09-mar-98' as date), cast('1998-03-09' as date), cast('1998-03-09T10:11:12.9' as date) from dual;
--= 1998-03-09|1998-03-09|1998-03-09 10:11:12.0
select cast('1998-03-09 10:11:12.3456' as timestamp(3)), to_timestamp('09-MAR-98 01.02.03.5 PM') from dual;
--= 1998-03-09 10:11:12.346|1998-03-09 13:02:03.5
select to_char(date '1998-03-09'), to_char(timestamp '1998-03-09 13:02:03.5') from dual;
--= 09-MAR-98|09-MAR-98 01.02.03.500000 PM
select cast('1998-02-30' as date) from dual;
--! ORA-01839

alter session set nls_date_format = 'YYYY-DD-MM';
select cast('1998-03-09' as date), to_char(date '1998-03-09') from dual;
--= 1998-09-03|1998-09-03
alter session set nls_date_format = 'YYYY-MM-DD HH:MI AM';
select cast('1998-03-09 01:30 PM' as date), cast('1998-03-09 13:30:15' as date) from dual;
--= 1998-03-09 13:30:00.0|1998-03-09 13:30:15.0

-- A column rounds numbers and pads CHAR, but refuses what is too long.
create table parts (code char(3), name varchar2(5), price number(4, 2));
insert into parts values ('a', 'bolt', '1.005');
select code || '.', name, price from parts;
--= a  .|bolt|1.01
insert into parts values ('b', 'washer', 1);
--! ORA-12899
insert into parts values ('c', 'nut', 100);
--! ORA-01438
