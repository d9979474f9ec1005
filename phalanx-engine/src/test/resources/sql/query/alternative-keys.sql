create table a (id int, code varchar2(3), n number(4,1));
insert into a values (1, 'x', 1), (2, 'y', null), (3, null, 2.5), (4, null, null), (4, null, null);
create table b (id int, code varchar2(3), n int);
insert into b values (1, 'x', 1), (2, 'x', null), (3, null, 1), (null, null, null), (4, 'y', 7);

-- A pair that satisfies several alternatives is returned once.
select a.id, b.id from a join b on a.code = b.code or a.n = b.n or (a.id = b.id and b.n > 5) order by 1, 2;
--= 1|1
--= 1|2
--= 1|3
--= 2|4
--= 4|4
--= 4|4
select count(*) from a, b, a c where (a.id = b.id or a.id = b.n) and c.id = b.id and c.id < 4;
--= 4
explain select a.id from a, b where a.code = b.code or a.id = b.id;
--has HASH JOIN
--lacks NESTED LOOPS

-- In HAVING, an alias stands in for a column that the groups do not have.
select id as n from a group by id having n = 2;
--= 2
