create table accounts (id integer not null, balance number(8, 2));
insert into accounts values (1, 10), (2, 20);
--count 2

-- With autocommit a change is seen at once.
select count(*) from accounts;
--on other
--= 2

-- Without it, only by its own session, until COMMIT.
insert into accounts values (3, 30);
--manual
delete from accounts where id = 1;
--count 1
select id from accounts order by id;
--= 2
--= 3
select id from accounts order by id;
--on other
--= 1
--= 2
commit;
select id from accounts order by id;
--on other
--= 2
--= 3

delete from accounts;
--count 2
insert into accounts values (9, 90);
rollback;
select id from accounts order by id;
--= 2
--= 3

-- Each statement sees what others committed before it began.
insert into accounts values (4, 40);
insert into accounts values (5, 50);
--on other
select sum(id) from accounts;
--= 14

-- A statement that fails is undone, and the rest of its transaction stays.
insert into accounts select level + 100, 1 / (level - 40) from dual connect by level <= 50;
--! ORA-01476
delete from accounts where 1 / (id - 5) < 0;
--! ORA-01476
commit;
select sum(id) from accounts;
--on other
--= 14

-- A transaction can delete what it inserted.
insert into accounts values (6, 60), (7, 70);
delete from accounts where id = 6;
--count 1
commit;

-- DDL commits first, even if it then fails.
insert into accounts values (8, 80);
create table accounts (id integer);
--! ORA-00955
rollback;
select id from accounts where id > 5 order by id;
--on other
--= 7
--= 8

-- A syntax error commits nothing, and closing rolls back.
insert into accounts values (99, 0);
create table;
--! ORA-
select count(*), max(id) from accounts;
--reopen
--= 6|8
