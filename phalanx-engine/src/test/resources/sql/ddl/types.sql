create table t (n number(4, 1), v varchar2(10), c char(4), d date, s timestamp(3), e number);
insert into t values (12.5, 'äb', 'xy', date '2024-03-09', timestamp '2024-03-09 10:00:01.250', null);
insert into t (n) values (null);

alter table t modify n number(3, 1);
--! ORA-01440
alter table t modify n number(4, 2);
--! ORA-01440
alter table t modify n number(8, 3);
insert into t (n) values (12345.678);
alter table t modify n number;
select sum(n) from t;
--= 12358.178
alter table t modify n varchar2(20);
--! ORA-01439

-- Text may shrink to its longest value, in the new unit.
alter table t modify v varchar2(2);
--! ORA-01441
alter table t modify v varchar2(2 char);
insert into t (v) values ('abc');
--! ORA-12899

-- CHAR stays padded to its length.
alter table t modify c char(3);
--! ORA-01441
alter table t modify (c char(6), v char(4 char));
select '[' || c || ']', '[' || v || ']' from t where c = 'xy' and v = 'äb';
--reopen
--= [xy    ]|[äb  ]
alter table t modify c varchar2(8);
select length(c), (select count(*) from t) from t where c is not null;
--= 6|3

alter table t modify s timestamp(1);
--! ORA-30082
alter table t modify (d timestamp, s date);
insert into t (d) values (timestamp '2024-03-10 00:00:00.5');
select to_char(d, 'dd ss.ff3'), to_char(cast(s as timestamp), 'ss.ff3') from t where d is not null order by d;
--= 09 00.000|01.000
--= 10 00.500|NULL

-- An empty column can take any type, if its default fits.
alter table t modify e default 1000;
alter table t modify e number(2);
--! ORA-01438
alter table t modify e varchar2(5) default 'none';
insert into t (e) values ('text');
select max(e), count(e), count(*) from t;
--reopen
--= text|1|5

-- So can one whose values were deleted.
create table u (id number, n number);
insert into u values (1, 123456.789), (2, null);
delete from u where id = 1;
alter table u modify n number(2);
insert into u values (3, 7.4);
select sum(n), max(n * n) from u;
--= 7|49
