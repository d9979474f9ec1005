-- An exchange brings in no row that breaks a validated check.
create table t (a number check (a > 0), k number) partition by list (k) (partition one values (1));
create table unchecked (a number, k number);
insert into unchecked values (-1, 1);
alter table unchecked add constraint positive check (a > 0) enable novalidate;
alter table t exchange partition one with table unchecked;
--! ORA-14118
create table crossed (k number, a number check (a > 0));
insert into crossed values (-1, 1);
alter table t exchange partition one with table crossed;
--! ORA-14118
update unchecked set a = 5;
alter table unchecked enable validate constraint positive;
alter table t exchange partition one with table unchecked;
select * from t;
--= 5|1
