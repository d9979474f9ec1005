-- A quotient of stored numbers is rounded by one division. A step in between makes the same
-- value go through all 38 digits.
create table pairs as
select (mod(level, 61) - 30) * 0.25 a, mod(level, 17) - 8.5 b, mod(level, 7) + 1 c
from dual connect by level <= 1200;
select count(*) from (select a, b, c, a / b + 0 * c q, a / c + 0 * c r from pairs)
where round(a / b) <> round(q) or round(a / b, 2) <> round(q, 2) or trunc(a / b, 1) <> trunc(q, 1)
  or floor(a / b) <> floor(q) or ceil(a / b) <> ceil(q) or round(a / c, 1) <> round(r, 1)
  or round(a / c, 17) <> round(r, 17) or round(a / c, -1) <> round(r, -1);
--= 0
select round(a / c, 2), floor(a / 3), ceil(a / c), trunc(7 / c, 3) from pairs where a = -7.25 and c = 2 and b = -7.5;
--= -3.63|-3|-3|3.5
select sum(floor(a / (c - 1))) from pairs;
--! ORA-01476
select count(round(a / nullif(c - 1, 0))) from pairs;
--= 1029
