create table t (id number(4) not null, name varchar2(10));
insert into t select level, case when level < 5 then 'n' || level end from dual connect by level <= 5;
select * from t where id = 1;
--columns ID|NAME

-- Existing rows get the default, and a cached plan sees the new columns.
alter table t add (price number(5, 2) default 1.005 not null, code char(3) default 'a', note date);
select * from t where id = 1;
--= 1|n1|1.01|a  |NULL
alter table t add must number not null;
--! ORA-01758
alter table t add must number default null not null;
--! ORA-01758
alter table t add name number;
--! ORA-01430
alter table t add (a number, a date);
--! ORA-00957
alter table t add tiny varchar2(2) default 'abc';
--! ORA-12899
alter table t add copy number default id;
--! ORA-00984

-- A new default leaves old rows alone.
alter table t modify price default 7;
select count(*), sum(price) from t where code = 'a';
--reopen
--= 5|5.05

alter table t modify name not null;
--! ORA-02296
alter table t modify id not null;
--! ORA-01442
alter table t modify name null;
--! ORA-01451
alter table t modify nme number;
--! did you mean "NAME"
delete from t where name is null;
alter table t modify (name not null, id null);
insert into t (id, name, price) values (6, null, 1);
--! ORA-01400
insert into t (id, name, price) values (null, 'x', 1);

-- A failing clause undoes those before it.
alter table t add (extra number) modify (id not null);
--! ORA-02296
select extra from t;
--! ORA-00904

alter table t rename column name to title;
alter table t rename column title to id;
--! ORA-00957
alter table t rename column title to title;
--! ORA-00957
alter table t drop (code, note);
select * from t where id = 2;
--on other
--columns ID|TITLE|PRICE
--= 2|n2|1.01

-- A dropped column's values do not return with its name.
alter table t drop column title;
alter table t add title varchar2(10);
select count(title), count(*) from t;
--reopen
--= 0|5
alter table t drop (id, price, title);
--! ORA-12983
alter table t drop column missing;
--! ORA-00904

create table empty (a number);
alter table empty add b number not null;
insert into empty (a) values (1);
--! ORA-01400
