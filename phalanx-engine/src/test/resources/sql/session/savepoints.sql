create table t (n number);
insert into t values (1);
--manual
savepoint a;
insert into t values (2);
savepoint b;
delete from t where n = 1;
select sum(n) from t;
--= 2
rollback to b;
select sum(n) from t;
--= 3

-- A savepoint survives a rollback to it. Later ones do not.
rollback to savepoint a;
rollback to b;
--! ORA-01086
insert into t values (4);
rollback work to a;
select sum(n) from t;
--= 1

-- A name that is used again moves.
insert into t values (8);
savepoint a;
insert into t values (16);
rollback to a;
select count(*) from t;
--on reader
--= 0
commit;
rollback to a;
--! ORA-01086

-- Locks that were taken after a savepoint are released with it.
savepoint c;
delete from t;
rollback to c;
delete from t where n = 1;
--on other
select sum(n) from t;
--reopen
--= 8

-- An update is undone whole, and DDL ends the transaction.
savepoint d;
--manual
update t set n = n + 1;
savepoint e;
update t set n = n * 10;
rollback to e;
create table u (n number);
rollback to d;
--! ORA-01086
select n from t;
--on reader
--= 9
