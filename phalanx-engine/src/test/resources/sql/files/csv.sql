create table sales (id number(4) not null, code char(3), price number(5,2), sold date, paid boolean);

-- Values are stored as an INSERT would store them, and a header in another order is matched by name.
copy sales from '${files}/export.csv' (delimiter ';', decimal '.', skip 1, null 'n/a', dateformat 'DD.MM.YYYY');
--file export.csv
--| Sales in March
--| Sold;ID;Code;Price;Paid
--| 01.03.2024; 1 ;a;1.005;yes
--| 2024-03-02T10:30;2;"b;""";n/a;0
--count 2
select id, '[' || code || ']', price, to_char(sold, 'YYYY-MM-DD HH24:MI') from sales order by id;
--= 1|[a  ]|1.01|2024-03-01 00:00
--= 2|[b;"]|NULL|2024-03-02 10:30
select id from sales where paid;
--= 1

-- Day and month are never guessed. The session's format settles them as the option does.
copy sales (id, sold) from '${files}/dates.csv';
--file dates.csv
--| 3,01/02/2024
--! ORA-01843
--! line 1, column SOLD, value '01/02/2024'
--! DATEFORMAT
alter session set nls_date_format = 'MM/DD/YYYY';
copy sales (id, sold) from '${files}/dates.csv';
select extract(month from sold) from sales where id = 3;
--= 1

-- Lines are those of the file, also after a field that spans two.
copy sales (id, code) from '${files}/long.csv';
--file long.csv
--| 4,"a
--| b"
--| 5,abcd
--! ORA-12899
--! line 3, column CODE, value 'abcd'
copy sales (id, code) from '${files}/unnamed.csv';
--file unnamed.csv
--| 6,a
--| ,b
--! ORA-01400
--! line 2, column ID
copy sales from '${files}/export.csv' (delimiter ',', skip 1);
--! ORA-30653
--! DELIMITER ';'
copy sales from '${files}/export.csv' (separator ';');
--! ORA-00922
--! DELIMITER, HEADER
select count(*) from sales;
--= 3

-- A spreadsheet's empty rows are no rows, unless they are asked for.
create table spaced (id number, note varchar2(5));
copy spaced from '${files}/spaced.csv';
--file spaced.csv
--| 1,a
--| ,
--| "",""
--| NA,\N
--count 2
copy spaced from '${files}/spaced.csv' (skip_empty_rows false);
--count 4
select count(*), count(id), count(note) from spaced;
--= 6|2|2

-- Details above a header are passed over, and a row of units below it is named.
create table booked (day date, amount number);
copy booked from '${files}/account.csv';
--file account.csv
--| Account,12345
--| Day,Amount
--| 2024-01-02,5.5
--count 1
copy booked from '${files}/units.csv';
--file units.csv
--| Day,Amount
--| ,kg
--| 2024-01-02,5.5
--! HEADER_ROWS 2

-- Text columns would take a header as a row, so one that names only some of them must be settled.
create table residents (name varchar2(20), town varchar2(20));
copy residents from '${files}/residents.csv';
--file residents.csv
--| Name,City
--| Ann,Oslo
--! line 1
--! HEADER TRUE
copy residents from '${files}/residents.csv' (header true);
--count 1
copy residents from '${files}/residents.csv' (header false);
--count 2
