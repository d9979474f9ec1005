-- Foreign keys.
create table p (a number, b varchar2(5), name varchar2(5), constraint p_pk primary key (a, b));
create table c (id number primary key, b varchar2(5), a number(5,1), constraint c_fk foreign key (b, a) references p (b, a));
insert into p values (1, 'x', null), (2, 'y', null), (3, 'z', null);
insert into c values (1, 'x', 1), (2, null, 9), (3, 'y', 2);
insert into c values (4, 'x', 2);
--! ORA-02291: integrity constraint (PHALANX.C_FK) violated - parent key not found: no row of table P has (A, B) = (2, 'x')
update c set a = 3 where id = 1;
--! ORA-02291
delete from p;
--! ORA-02292: integrity constraint (PHALANX.C_FK) violated - child record found: a row of table C has (A, B) = (1, 'x')
update p set a = 5 where a = 1;
--! ORA-02292
update p set name = 'n';
--count 3
delete from p where a = 3;
--count 1
insert all into c values (n, 'w', n) into p values (n, 'w', null) select 7 n from dual;
--count 2

truncate table p;
--! ORA-02266
truncate table p cascade;
--! ORA-14705
drop table p;
--! ORA-02449
alter table p drop primary key;
--! ORA-02273
alter table p disable primary key;
--! ORA-02297
alter table p drop column b;
--! ORA-12992
alter table c modify b char(5);
--! ORA-02267
alter table p disable primary key cascade;
insert into c values (8, 'q', 8);
alter table c enable constraint c_fk;
--! ORA-02270
alter table p enable primary key;
alter table c enable constraint c_fk;
--! ORA-02298
alter table c enable novalidate constraint c_fk;
update c set id = id + 10;
--count 5
insert into c values (9, 'q', 8);
--! ORA-02291
rename p to parent;
select constraint_type, r_constraint_name, delete_rule, validated from user_constraints where constraint_name = 'C_FK';
--reopen
--= R|P_PK|NO ACTION|NOT VALIDATED
select column_name, position from all_cons_columns where constraint_name = 'C_FK' order by 2;
--= A|1
--= B|2
select dbms_metadata.get_ddl('TABLE', 'C') from dual;
--has (?s)PRIMARY KEY \("ID"\) ENABLE.*"C_FK" FOREIGN KEY \("A", "B"\).*REFERENCES "PHALANX"."PARENT" \("A", "B"\) ENABLE NOVALIDATE
create table wrong (a number references parent);
--! ORA-02256
create table wrong (a varchar2(5) references parent (name));
--! ORA-02270
create table wrong (a date references c);
--! ORA-02267
drop table parent cascade constraints;
insert into c values (9, 'q', 8);
create table wrong (a number references wrong);
--! ORA-02268

-- A table that refers to itself, and what follows a delete.
create table staff (boss number references staff on delete cascade, id number primary key);
insert into staff select nullif(trunc(level / 2), 0), level from dual connect by level <= 15;
update staff set id = id + 100, boss = boss + 100;
create table task (name varchar2(5), author number references staff on delete set null, owner number references staff on delete set null);
create index task_owner on task (owner);
create table badge (id number references staff);
insert into task values ('a', 104, 104), ('b', 103, 109), ('c', 101, 103);
insert into badge values (111);
delete from staff where id = 102;
--! ORA-02292
select count(*), count(author), count(owner) from task;
--= 3|3|3
delete from badge;
delete from staff where id = 102;
--count 1
select count(*) from staff;
--= 8
select /*+ index(task) */ * from task order by name;
--= a|NULL|NULL
--= b|103|NULL
--= c|101|103
update staff set id = 1 where id = 103;
--! ORA-02292
alter table task add (twice as (owner * 2));
--! ORA-03001
drop table task;
drop table badge;
create table note (id number references staff on delete cascade);
insert into note values (101), (112), (113);
merge into staff using dual on (id in (112, 113)) when matched then update set boss = boss delete where id = 112;
select * from note order by 1;
--= 101
--= 113
truncate table staff cascade;
select (select count(*) from staff), (select count(*) from note) from dual;
--= 0|0

-- A parent that is being changed cannot gain a child table.
insert into staff values (null, 1);
--on other
--manual
create table late (id number references staff);
--! ORA-00054
