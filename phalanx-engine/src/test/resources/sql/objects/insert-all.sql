create table small (n number not null, label varchar2(9) default 'small', twice as (n * 2));
create table large (id number generated as identity, n number check (n < 1000));
create sequence s;
insert all
  into small (n) values (1)
  into small (n, label) values (2, 'two')
  into large (n) values (3)
select * from dual;
--count 3
select * from small order by n;
--= 1|small|2
--= 2|two|4
delete from small;

insert first
  when n <= 2 then into small (n) values (n)
  when n <= 4 then into large (n) values (12 / (n - 2))
  else into large (n)
select level n from dual connect by level <= 5;
--count 5
insert all
  when n = 1 then into small (n) values (10)
  when n <= 2 then into small (n) values (20) into large (n) values (20)
  else into large (n) values (30)
select nullif(level, 3) n from dual connect by level <= 3;
--count 6
select count(*), sum(n) from small;
--= 5|53
select count(*), sum(n), max(id) from large;
--= 7|96|7

insert all into small (n) values (n) into large (n) values (n) select level n from dual connect by level <= 1000;
--! ORA-02290
select count(*) from small;
--= 5

delete from small;
delete from large;
insert all into small (n) values (s.nextval) into large (n) values (s.nextval) select 1 from dual connect by level <= 100;
select count(*), max(n) from small join large using (n);
--= 100|100
insert all into small (n) values (1, 2) select * from dual;
--! ORA-00913
create view v as select n from small;
insert all into v values (1) select * from dual;
--! ORA-01702
