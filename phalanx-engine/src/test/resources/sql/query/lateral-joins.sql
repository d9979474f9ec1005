create table dept (dno int, name varchar2(5));
create table emp (id int, dno int, pay int);
insert into dept values (1, 'a'), (2, 'b'), (3, 'c');
insert into emp values (1, 1, 10), (2, 1, 30), (3, 1, 20), (4, 2, 5), (5, null, 7);

select name, id from dept d, lateral (select id from emp e where e.dno = d.dno order by pay desc fetch first 2 rows only)
order by 1, 2;
--= a|2
--= a|3
--= b|4
select name, n, top from dept d cross apply (select count(*) n, max(pay) top from emp e where e.dno = d.dno) order by 1;
--= a|3|30
--= b|1|5
--= c|0|NULL
select name, tag from dept d outer apply (select 'p' || pay tag from emp e where e.dno = d.dno and pay > 15) order by 1, 2;
--= a|p20
--= a|p30
--= b|NULL
--= c|NULL
select name, e.id from dept d left join lateral (select * from emp where dno <= d.dno) e on e.pay < 6 * d.dno order by 1, 2;
--= a|NULL
--= b|1
--= b|4
--= c|1
--= c|4
-- Each view sees all that precede it.
select twice, more from dept d, lateral (select dno * 2 twice from dual),
  emp e join lateral (select twice + e.id + d.dno more from dual union all select 0 from dual) on more > 0
where e.id = 1 order by 1;
--= 2|4
--= 4|7
--= 6|10
select name, (select sum(x) from emp e, lateral (select e.pay + d.dno x from dual) where e.dno = d.dno) from dept d order by 1;
--= a|63
--= b|7
--= c|NULL
select count(*) from dept outer apply emp;
--= 15
select 1 from dept d, (select d.dno from dual);
--! ORA-00904
select 1 from dept d right join lateral (select d.dno from dual) on 1 = 1;
--! ORA-00904

-- A partitioned outer join fills the gaps of each partition.
create table sold (item varchar2(5), day int, amount int);
insert into sold values ('nut', 1, 5), ('nut', 3, 6), (null, 2, 7);
select item, dno, amount from sold s partition by (item) right join dept d on s.day = d.dno order by 1, 2;
--= nut|1|5
--= nut|2|NULL
--= nut|3|6
--= NULL|1|NULL
--= NULL|2|7
--= NULL|3|NULL
select s.item, day, amount from (select dno day from dept where dno < 3) left join sold s partition by (s.item) using (day)
where item = 'nut' order by 2;
--= nut|1|5
--= nut|2|NULL
select 1 from sold partition by (item) full join dept on day = dno;
--! ORA-39754

-- Rows compare with queries.
select id from emp where (dno, pay) = (select dno, max(pay) from emp where dno = 1 group by dno);
--= 2
select id from emp where (dno, pay) = (select dno, pay from emp);
--! ORA-01427
select id from emp where (dno, pay) <> any (select 1, 10 from dual) order by 1;
--= 2
--= 3
--= 4
--= 5
select id from emp where (dno, pay) = all (select dno, pay from emp where id = 4);
--= 4
select id from emp where id in 3;
--= 3

-- An aggregate of outer columns belongs to the outer query, if that has groups.
select dno from emp e group by dno having exists (select 1 from dept d where d.dno * 30 = sum(e.pay));
--= 1
select (select max(e.pay) from dual) from emp e where id < 3 order by 1;
--= 10
--= 30
