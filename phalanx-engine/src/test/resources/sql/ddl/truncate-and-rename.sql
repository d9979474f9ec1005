create table t as select level n from dual connect by level <= 100;
create table other (n number);
select count(*) from t;
--= 100

-- An open transaction on the table keeps its definition as it is.
insert into t values (101);
--on writer
--manual
truncate table t;
--! ORA-00054
alter table t add m number;
--! ORA-00054

-- DDL commits first, even if it fails.
truncate table missing;
--on writer
--! ORA-00942
select count(*) from t;
--= 101

rename t to other;
--! ORA-00955
rename t to u;
select count(*) from t;
--! ORA-00942
alter table u rename to v;
select count(*) from v;
--reopen
--= 101

truncate table v;
--manual
rollback;
select count(*) from v;
--on reader
--= 0
insert into v values (1);
commit;
select sum(n) from v;
--reopen
--= 1
truncate table user_tables;
--! ORA-01732
