--unforced
create table dept (id number, name varchar2(5), budget number);
insert into dept values (1, 'A', 100), (2, 'B', 0), (3, 'C', null), (null, 'D', 50);
create table emp (id number, dept number, pay number);
insert into emp values (1, 1, 10), (2, 1, 20), (3, 1, 20), (4, 2, null), (5, null, 30);

-- Correlation by equality needs no second reading of the outer table.
explain plan for select name from dept d where budget > (select avg(pay) from emp where dept = d.id);
select * from table(dbms_xplan.display());
--has HASH GROUP BY
--lacks OUTER|(?s)FULL\W+DEPT.*FULL\W+DEPT
explain plan for select name from dept d where exists (select * from emp where dept = d.id and pay <> d.budget);
select * from table(dbms_xplan.display());
--has HASH JOIN (RIGHT )?SEMI
--lacks UNIQUE

-- NOT IN watches for NULLs only where there can be any.
explain plan for select name from dept where id not in (select dept from emp);
select * from table(dbms_xplan.display());
--has ANTI NA
explain plan for select id from emp where id not in (select id + 1 from emp);
select * from table(dbms_xplan.display());
--has HASH JOIN (RIGHT )?ANTI
--lacks ANTI NA

explain plan for select name from dept d left join emp e on e.dept = d.id where e.pay > 10;
select * from table(dbms_xplan.display());
--lacks OUTER

-- An OR gives up its join key, and a filter for each table.
explain plan for select name from dept d, emp e where (e.dept = d.id and pay = 10 and budget = 100) or (d.id = e.dept and pay = 20 and budget = 0);
select * from table(dbms_xplan.display());
--has HASH JOIN
--has "PAY" IN \(10, ?20\)
--has "BUDGET" IN \(100, ?0\)

explain plan for select name from dept d join emp e on e.dept = d.id where d.id < 1 + 1;
select * from table(dbms_xplan.display());
--has "DEPT"<2

explain plan for select count(*) from (select * from emp order by pay);
select * from table(dbms_xplan.display());
--lacks ORDER BY
explain plan for select * from (select rownum n, pay + 1 from (select * from emp order by pay)) where n <= 2;
select * from table(dbms_xplan.display());
--has SORT ORDER BY STOPKEY

explain plan for with once as (select * from emp), never as (select * from dept) select * from once;
select * from table(dbms_xplan.display());
--lacks TEMP TABLE|FULL\W+DEPT
explain plan for with twice as (select dept, sum(pay) total from emp group by dept) select * from twice where total = (select max(total) from twice);
select * from table(dbms_xplan.display());
--has TEMP TABLE
