create table stops (id integer not null, name varchar2(10), opened date);

copy stops from '${files}/stops.csv' (format csv, delimiter '|', header true);
--file stops.csv
--| id|name|opened
--| 1|North|2001-02-03
--| 2|"A|B"|
--count 2
copy stops (name, id) from '${files}/more.csv';
--file more.csv
--| South,3
--count 1
select * from stops order by id;
--= 1|North|2001-02-03
--= 2|A|B|NULL
--= 3|South|NULL

-- A bad row loads nothing.
copy stops from '${files}/bad.csv';
--file bad.csv
--| 4,East,
--| five,West,
--! ORA-01722
--! bad.csv
--! line 2
--! five
copy stops from '${files}/absent.csv';
--! absent.csv
copy stops (id, nom) from '${files}/more.csv';
--! ORA-00904
copy stops (id, id) from '${files}/more.csv';
--! ORA-00957
copy stops from '${files}/more.csv' (header, header false);
--! ORA-00922
copy missing from '${files}/more.csv';
--! ORA-00942

-- A load is part of its transaction.
copy stops (name, id) from '${files}/more.csv';
--manual
rollback;
select count(*) from stops;
--= 3
