create global temporary table brief (n number);
create global temporary table lasting on commit preserve rows as select level n from dual connect by level <= 3;
insert into brief values (1);
--manual
insert into lasting values (4);
select (select count(*) from brief), count(*) from lasting;
--= 1|4
insert into lasting values (9);
--on other
--manual
update lasting set n = n + 1;
--on other
--count 1
delete from lasting where n = 1;
commit;
--on other
commit;
select (select count(*) from brief), sum(n) from lasting;
--= 0|9
update lasting set n = 0;
rollback;
select sum(n) from lasting;
--= 9
select sum(n) from lasting;
--on other
--= 10
drop table lasting;
--! ORA-14452
truncate table lasting;
--on other
select sum(n) from lasting;
--= 9
select table_name, temporary, duration from user_tables order by 1;
--= BRIEF|Y|SYS$TRANSACTION
--= LASTING|Y|SYS$SESSION
select count(*) from lasting;
--reopen
--= 0
insert into lasting values (1);
drop table lasting;
create table bad (n number) on commit delete rows;
--! ORA-00922

-- Private tables neither commit nor show to others.
create table kept (n number);
insert into kept values (1);
--manual
create private temporary table ora$ptt_brief as select n from kept;
create temporary table mine (n number);
select n from ora$ptt_brief;
--= 1
create temporary table mine (other date);
--on other
alter table mine add (m number);
--on other
--! ORA-14451
rollback;
select * from ora$ptt_brief;
--! ORA-00942
insert into mine select count(*) from kept;
commit;
select * from mine;
--= 0
drop table mine;
select * from mine;
--! ORA-00942
