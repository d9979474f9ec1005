-- What an error names as its cure works, also for an external table.
create directory data as '${files}';
create table stock (item varchar2(9), units number);
copy stock from '${files}/stock.csv' (delimiter ';');
--file stock.csv
--| item;units
--| bolt;1.250
--| nut;(7)
--| pin;-
--! say DECIMAL ','

create table stock_ext (item varchar2(9), units number)
organization external (default directory data location ('stock.csv'));
select sum(units) from stock_ext;
--! say DECIMAL ','
alter table stock_ext access parameters (decimal ',');
select sum(units) from stock_ext;
--! say NULL '-'
alter table stock_ext access parameters (decimal ',' null '-');
select sum(units) from stock_ext;
--= 1243
alter table stock_ext access parameters (territory germany skip 1 footer_rows 1 fields terminated by ';');
select sum(units) from stock_ext;
--= 1243
alter table stock_ext access parameters (header maybe);
--! must be TRUE or FALSE

create table days (day date);
copy days from '${files}/days.csv';
--file days.csv
--| day
--| 45322
--! a spreadsheet's count of days
select date '1899-12-30' + day from '${files}/days.csv';
--= 2024-01-31
