-- Proven keys make joins and groupings needless. Others prove nothing.
--unforced
create table parent (id number primary key, name varchar2(10), code number unique);
create table child (id number primary key, parent number references parent, amount number);
insert into parent values (1, 'a', null), (2, 'b', null), (3, 'a', 7);
insert into child values (1, 1, 10), (2, 1, 20), (3, null, 40), (4, 3, null);

select sum(amount) from child c join parent p on p.id = c.parent;
--= 30
select * from table(dbms_xplan.display_cursor());
--lacks JOIN|LOOPS
select count(*) from child c where exists (select 1 from parent p where p.id = c.parent);
--= 3
select count(*) from child c left join parent p on p.code = c.amount left join parent q on q.id = p.id;
--= 4
select * from table(dbms_xplan.display_cursor());
--lacks JOIN|LOOPS
select count(*) from child c join parent p on p.id = c.parent where p.code is null;
--= 2
select count(*) from parent p left join child c on p.id = c.parent;
--= 4

select distinct id, name from parent order by id;
--= 1|a
--= 2|b
--= 3|a
select * from table(dbms_xplan.display_cursor());
--lacks UNIQUE
select count(*) from (select distinct code from parent);
--= 2
select id, count(amount), count(*), sum(amount), avg(amount) from child where id > 2 group by id order by id;
--= 3|1|1|40|40
--= 4|0|1|NULL|NULL
select * from table(dbms_xplan.display_cursor());
--lacks GROUP BY
select p.id, p.name, count(*) from child c left join parent p on p.id = c.parent
group by p.id, p.name order by p.id;
--= 1|a|2
--= 3|a|1
--= NULL|NULL|1

create table loose (parent number);
insert into loose values (1), (9);
alter table loose add foreign key (parent) references parent rely enable novalidate;
select count(*) from loose l join parent p on p.id = l.parent;
--= 1
