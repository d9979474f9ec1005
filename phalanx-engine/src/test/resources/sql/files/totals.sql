-- A row of totals would double every sum, however the file is read.
create table sales (region varchar2(20), amount number);
copy sales from '${files}/sales.csv';
--file sales.csv
--| region,amount
--| North,120
--| South,85
--| All regions,205
--! say FOOTER_ROWS 1 to leave it out
copy sales from '${files}/sales.csv' (reject_limit 5);
--! a row of totals
copy sales from '${files}/sales.csv' (footer_rows 1);
--count 2
copy sales from '${files}/sales.csv' (footer_rows 0);
--count 3

copy (select region, sum(amount) amount from sales where amount < 200 group by rollup (region) order by 1)
to '${files}/rollup.csv.gz';
copy sales from '${files}/rollup.csv.gz';
--! line 4: this looks like a row of totals

create directory data as '${files}';
create table sales_ext (region varchar2(20), amount number)
organization external (default directory data access parameters (skip 1 fields csv) location ('sales.csv'));
select sum(amount) from sales_ext;
--! FOOTER_ROWS 1
alter table sales_ext access parameters (skip 1 footer_rows 1 fields csv);
select sum(amount) from sales_ext;
--= 205
