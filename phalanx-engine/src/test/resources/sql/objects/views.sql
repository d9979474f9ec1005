create table emp (id number not null, dept number, pay number);
insert into emp values (1, 10, 100), (2, 10, 200), (3, 20, 300);
create view everyone as select * from emp;
create view totals (dept, pay) as select dept, sum(pay) from everyone group by dept;
select * from totals order by dept;
--= 10|300
--= 20|300
select a.id, b.id from everyone a join everyone b on a.id + 2 = b.id;
--= 1|3
with emp as (select 0 id from dual) select min(id) from everyone;
--= 1
create view bad as select pay + 1 from emp;
--! ORA-00998
create view bad as select id, id from emp;
--! ORA-00957
create view bad (a) as select id, pay from emp;
--! ORA-01730
create view emp as select 1 n from dual;
--! ORA-00955
create table totals (n number);
--! ORA-00955
create view if not exists totals as select 1 n from dual;
create or replace view everyone as select * from totals;
--! ORA-01731

-- A star stands for the columns that there were.
create view pairs as select a.*, b.pay other from emp a, emp b where a.id = b.id;
alter table emp add (note varchar2(9));
select * from everyone where id = 1;
--= 1|10|100
select text from user_views where view_name in ('EVERYONE', 'PAIRS') order by view_name;
--= select "ID","DEPT","PAY" from emp
--= select "A"."ID","A"."DEPT","A"."PAY", b.pay other from emp a, emp b where a.id = b.id
select column_name, data_type, nullable from user_tab_columns where table_name = 'EVERYONE' order by column_id;
--= ID|NUMBER|N
--= DEPT|NUMBER|Y
--= PAY|NUMBER|Y

-- A cached plan notices a new definition.
create view one as select 1 n from emp where id = 1;
select n from one;
--= 1
create or replace view one as select 2 n from emp where id = 1;
select n from one;
--= 2

-- Names are those of the view's schema.
create schema other;
create table other.emp (id number);
create view other.v as select count(*) n from emp;
select n from other.v;
--= 0

create force view early as select * from late;
select * from early;
--! ORA-04063
select status from user_objects where object_name = 'EARLY';
--= INVALID
create table late as select 5 n from dual;
select * from early;
--= 5
drop table late;
select * from early;
--! has errors (ORA-00942: table or view "LATE"
create view about as select table_name from user_tab_columns;
select count(*) from about where table_name = 'ABOUT';
--= 1

-- Writing through a view
create view tens (code, dept, wage, yearly) as select id, dept, pay, pay * 12 from emp where dept = 10;
update tens set wage = wage + 1 where yearly > 1200;
--count 1
insert into tens (code, dept) values (4, 30);
insert into tens values (5, 10, 1, 12);
--! ORA-01733
update tens set note = 'x';
--! ORA-00904
create view rich as select code, dept, wage from tens where wage > 150 with check option;
insert into rich values (6, 10, 100);
--! ORA-01402
update rich set dept = 20;
--! ORA-01402
merge into rich r using (select 2 code from dual union all select 7 from dual) s on (r.code = s.code)
when matched then update set wage = wage + 1000
when not matched then insert values (s.code, 10, 700);
--count 2
delete from tens where code in (1, 3);
--count 1
select id, dept, pay from emp order by id;
--reopen
--= 2|10|1201
--= 3|20|300
--= 4|30|NULL
--= 7|10|700
create view fixed as select id from emp with read only;
delete from fixed;
--! ORA-42399
delete from totals;
--! ORA-01732
delete from pairs;
--! DML through a join view

comment on table totals is 'By department';
comment on column totals.pay is 'It''s a sum';
comment on table emp is 'People';
comment on column phalanx.emp.pay is 'Monthly';
comment on column emp.nothing is 'x';
--! ORA-00904
rename totals to sums;
alter table emp rename column note to remark;
select table_name, table_type, comments from user_tab_comments where comments is not null order by 1;
--reopen
--= EMP|TABLE|People
--= SUMS|VIEW|By department
select table_name, column_name, comments from user_col_comments where comments is not null order by 1;
--= EMP|PAY|Monthly
--= SUMS|PAY|It's a sum
drop view emp;
--! ORA-00942
drop view sums;
drop view if exists sums;
create view misspelt as
select id, wrong from emp;
--! line 2, column 12
