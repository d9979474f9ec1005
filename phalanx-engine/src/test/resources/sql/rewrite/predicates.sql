create table dept (id number, name varchar2(5), budget number);
insert into dept values (1, 'A', 100), (2, 'B', 0), (3, 'C', null), (null, 'D', 50);
create table emp (id number, dept number, pay number);
insert into emp values (1, 1, 10), (2, 1, 20), (3, 1, 20), (4, 2, null), (5, null, 30);

-- WHERE sees null-extended rows; ON decides which rows are.
select name from dept d left join emp e on e.dept = d.id where e.id is null order by 1;
--= C
--= D
select name, e.id from dept d left join emp e on e.dept = d.id where e.pay = 10 or e.id = 4 order by 1;
--= A|1
--= B|4
select name from dept d left join emp e on e.dept = d.id where nvl(e.pay, 0) = 0 order by 1;
--= B
--= C
--= D
select name, e.id from dept d left join emp e on e.dept = d.id and d.budget = 0 order by 1;
--= A|NULL
--= B|4
--= C|NULL
--= D|NULL
select name, e.id from dept d left join emp e on 1 = 0 where d.id = 1;
--= A|NULL
select name, e.id from dept d full join emp e on e.dept = d.id where e.id > 3 order by 2;
--= B|4
--= NULL|5
select name, one from dept d left join (select distinct dept, 1 one from emp) e on e.dept = d.id order by 1;
--= A|1
--= B|1
--= C|NULL
--= D|NULL

-- A range on one side of an equality holds for the other only where the join needs a match.
select name, e.id from dept d left join (select * from emp where dept = 2) e on e.dept = d.id order by 1;
--= A|NULL
--= B|4
--= C|NULL
--= D|NULL
select name from dept d where id >= 2 and not exists (select * from emp where dept = d.id);
--= C

-- Nothing sinks below a limit, a numbering, or an aggregate without keys.
select id from (select id from emp order by id fetch first 2 rows only) where id > 1;
--= 2
select n from (select rownum n, id from (select id from emp order by id desc)) where id = 4;
--= 2
select id from (select rownum n, id from (select id from emp order by id desc)) where n > 1 and n <= 3;
--= 4
--= 3
select count(*) from (select count(*) from emp) where 1 = 0;
--= 0
select count(*), sum(pay) from emp where 1 = 0;
--= 0|NULL

select x from (select id x from emp union all select budget from dept union all select 7 from dual) where x > 4 order by 1;
--= 5
--= 7
--= 50
--= 100
select name, not (id = 1 or id = 2 or null) from dept order by 1;
--= A|false
--= B|false
--= C|NULL
--= D|NULL
