create table t (low number check (low >= 0), high number, name varchar2(9), constraint ordered check (t.low <= high));
select constraint_name, search_condition from user_constraints order by 1;
--= ORDERED|t.low <= high
--= SYS_C000001|low >= 0
insert into t values (1, 2, 'low'), (5, null, null);

alter table t add constraint small check (low < 5);
--! ORA-02293
alter table t add constraint ordered check (low < 9);
--! ORA-02264
alter table t add check (low < (select 1 from dual));
--! ORA-02251
alter table t add check (missing > 0);
--! ORA-00904
create table bad (a number check (b > 0), b number);
--! ORA-02438
create table bad (a date check (a < sysdate));
--! ORA-02436

-- Unknown passes, and a new column is checked with its default.
alter table t add constraint named check (name = 'low' /* low */ or
  lower(name) = 'é' or "LOW" = 7);
alter table t add size_ number default 0 check (size_ > 0);
--! ORA-02293
alter table t add size_ number default 1 check (size_ > 0);
--reopen
select count(distinct constraint_name) from user_constraints;
--= 4

-- Only references to the column change, not strings, comments or functions.
alter table t rename column low to "from";
alter table t rename column name to lower;
alter table t rename column lower to label;
select replace(search_condition, chr(10), '') from user_constraints where constraint_name in ('NAMED', 'ORDERED') order by 1;
--= "LABEL" = 'low' /* low */ or  lower("LABEL") = 'é' or "from" = 7
--= "from" <= high

alter table t drop column size_;
alter table t drop column high;
--! ORA-12991
alter table t drop column high cascade constraints;
alter table t drop ("from", label);
--! ORA-12983
alter table t drop constraint named;
alter table t drop constraint named;
--! ORA-02443
select search_condition from user_constraints;
--reopen
--= "from" >= 0

-- A check must still hold, and still bind, under a new type.
create table padded (v varchar2(3) check (length(padded.v) = 2), d date check (extract(year from d) > 2000));
insert into padded (v) values ('ab');
alter table padded modify v char(3);
--! ORA-02293
alter table padded modify d boolean;
--! ORA-00932
rename padded to renamed;
select search_condition from user_constraints where table_name = 'RENAMED' order by 1;
--= extract(year from d) > 2000
--= length("V") = 2

-- Writes obey the checks and defaults as they are after each change.
create table w (a number default 1 constraint positive check (w.a > 0), b number);
insert into w (b) values (1);
rename w to x;
alter table x rename column a to c;
insert into x values (0, 2);
--! ORA-02290
alter table x add (d number default 5, constraint below check (b < d));
update x set b = 5;
--! BELOW
alter table x modify d default 9;
insert into x (b) values (8);
--on other
alter table x drop constraint positive;
alter table x modify c default null;
insert into x (b) values (3);
update x set c = 0 where b = 1;
select * from x order by b;
--reopen
--= 0|1|5
--= NULL|3|9
--= 1|8|9
