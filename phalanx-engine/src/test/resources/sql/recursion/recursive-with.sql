create table edge (a number, b number);
insert into edge values (1, 2), (1, 3), (2, 4), (3, 4), (4, 5);

with r(n, f) as (select 1, 1 from dual union all select n + 1, f * (n + 1) from r where n < 25) select max(f), count(*) from r;
--= 15511210043330985984000000|25
with recursive r as (select 1 n, 'a' s, null p union all select n + 1, s || 'b', s from r) select * from r limit 3;
--= 1|a|NULL
--= 2|ab|a
--= 3|abb|ab
with r(d) as (select date '2024-02-28' from dual union all select d + 1 from r where d < date '2024-03-01') select d from r order by d;
--= 2024-02-28
--= 2024-02-29
--= 2024-03-01
with r(n) as (select 1 from dual union all select b from edge join r on a = n) search depth first by n desc set place select n, place from r order by place;
--= 1|1
--= 3|2
--= 4|3
--= 5|4
--= 2|5
--= 4|6
--= 5|7
with r(n) as (select 2 from dual union all select 3 from dual union all select b from r, edge where a = n) search breadth first by n desc set place select n from r where place < 4 order by place;
--= 3
--= 2
--= 4
with r(n) as (select 1 from dual union all select n + 1 from r where n < 4) select count(*) from r x, r y where x.n < y.n;
--= 6
with r(n) as (select 1 from dual union all select n * 2 from r where n < 4 union all select n * 2 + 1 from r where n < 4) select count(*), sum(n) from r;
--= 7|28
with recursive r(n) as (select 1 union all select distinct b from r join edge on a = n) select count(*) from r;
--= 5
with r(n) as (select 1 from dual union all select n + (select count(*) from edge where a >= n) from r where n < 5) select max(n) from r;
--= 6
with r(n, k) as (select 1, 1 from dual union all select b, row_number() over (order by b) from r join edge on a = n) select sum(k) from r;
--= 10
select a, (with r(n) as (select e.a from dual union all select b from r join edge on a = n) select count(*) from r) from edge e where b < 5 and a > 1 order by 1;
--= 2|3
--= 3|3

insert into edge values (5, 2);
with r(n, depth) as (select 1, 1 from dual union all select b, depth + 1 from r join edge on a = n) select count(*) from r;
--! ORA-32044
with r(n, depth) as (select 1, 1 from dual union all select b, depth + 1 from r join edge on a = n where depth < 9) select max(depth) from r;
--= 9
with r(n) as (select 2 from dual union all select b from r join edge on a = n) search depth first by n set place cycle n set looped to 'Y' default 'N' select n, looped from r order by place;
--= 2|N
--= 4|N
--= 5|N
--= 2|Y
with recursive r(n) as (select a from edge where a = 1 union select b from r join edge on a = n) select count(*), sum(n) from r;
--= 5|15

alter session set max_recursion_depth = 100;
with r(n) as (select 1 from dual union all select n + 1 from r) select count(*) from r;
--! ORA-30009
with r(n) as (select 1 from dual union all select x.n from r x, r y) select * from r;
--! ORA-32490
with r(n) as (select 1 from dual union all select a from edge where a in (select n from r)) select * from r;
--! ORA-32042
with r(n) as (select n from r union all select n from r) select * from r;
--! ORA-32043
with r(n) as (select 1 from dual union all select max(n) from r) select * from r;
--! ORA-32486
with r(n) as (select 1 from dual union all select sysdate from r) select * from r;
--! ORA-01790
with r(n) as (select 1 from dual) search depth first by n set place select * from r;
--! ORA-32480
