-- The rows that ON DELETE SET NULL changes must pass their checks. No other row is tested.
create schema crm;
create table crm.owner (id number primary key);
insert into crm.owner values (1), (2), (3);
create table crm.deal (state varchar2(6), owner number references crm.owner on delete set null);
insert into crm.deal values ('open', null), ('open', 1), ('closed', 2), ('open', 3);
alter table crm.deal add constraint owned check (state = 'closed' or owner is not null) enable novalidate;
delete from crm.owner where id = 2;
--count 1
delete /*+ parallel(4) */ from crm.owner;
--! ORA-02290
merge into crm.owner using dual on (1 = 1) when matched then update set id = id delete where id = 1;
--! ORA-02290
select (select count(*) from crm.owner), count(owner) from crm.deal;
--= 2|2
alter table crm.deal disable constraint owned;
delete from crm.owner;
--count 2
