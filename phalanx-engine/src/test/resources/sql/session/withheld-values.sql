--unforced
-- Errors quote no stored value to a user who may change rows but not read them.
create user ann identified by secret;
create table pay (k number, amount number, unique (k, amount));
insert into pay values (1, 987654), (2, 987654);
create view keys as select k from pay;
create table parent (id varchar2(9) primary key);
create table child (id varchar2(9) references parent);
insert into parent values ('987654');
insert into child values ('987654');
create table derived (k number check (k > 0), text varchar2(9), n as (case when k = 5 then to_number(text) end));
insert into derived (k, text) values (1, 'x987654');
grant update on pay to ann;
grant select, update on keys to ann;
grant delete on parent to ann;
grant update on derived to ann;

update pay set k = 1;
--as ann
--! ORA-00001: a row could not be changed; the details may quote stored values
update /*+ parallel(2) */ keys set k = 1 where k = 2;
--as ann
--! ORA-00001: a row could not be changed
delete from parent;
--as ann
--! ORA-02292: a row could not be changed
update derived set k = 5;
--as ann
--! ORA-01722: a row could not be changed
update /*+ parallel(2) */ derived set k = 5;
--as ann
--! ORA-01722: a row could not be changed
update derived set k = 0;
--as ann
--! ORA-02290
--! DERIVED
select count(*), count(case when error_message like '%987654%' then 1 end) from v$sql_monitor where error_number is not null;
--as ann
--= 6|0

grant select on pay to ann;
update pay set k = 1;
--as ann
--! (1, 987654)
