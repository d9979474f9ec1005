-- A long list of rows is joined, under the same rules of padding and NULL as a short one.
create table pairs (id number, n number, code char(3));
insert into pairs values (1, 10, 'a'), (2, 11, 'a'), (3, 11, 'ab'), (4, null, 'a'), (5, null, 'z'), (6, 7, 'q'), (7, 8, 'n'), (8, 9, 'c');

select id, (n, code) in ((7, null), (id + 1, 'n'), ('9', 'c'),
  (10, 'a'), (11, 'ab'), (12, 'a'), (13, 'ab'), (14, 'a'), (15, 'ab'), (16, 'a'), (17, 'ab'), (18, 'a'), (19, 'ab'),
  (20, 'a'), (21, 'ab'), (22, 'a'), (23, 'ab'), (24, 'a'), (25, 'ab'), (26, 'a'), (27, 'ab'), (28, 'a'), (29, 'ab'),
  (30, 'a'), (31, 'ab'), (32, 'a'), (33, 'ab'), (34, 'a'), (35, 'ab'), (36, 'a'), (37, 'ab'), (38, 'a'), (39, 'ab'),
  (40, 'a'), (41, 'ab'), (42, 'a'), (43, 'ab'), (44, 'a'), (45, 'ab'), (46, 'a'), (47, 'ab'), (48, 'a'), (49, 'ab'))
from pairs order by id;
--= 1|true
--= 2|false
--= 3|true
--= 4|NULL
--= 5|NULL
--= 6|NULL
--= 7|true
--= 8|true

select id from pairs where (n, code) not in (
  (10, 'a'), (11, 'ab'), (12, 'a'), (13, 'ab'), (14, 'a'), (15, 'ab'), (16, 'a'), (17, 'ab'), (18, 'a'), (19, 'ab'),
  (20, 'a'), (21, 'ab'), (22, 'a'), (23, 'ab'), (24, 'a'), (25, 'ab'), (26, 'a'), (27, 'ab'), (28, 'a'), (29, 'ab'),
  (30, 'a'), (31, 'ab'), (32, 'a'), (33, 'ab'), (34, 'a'), (35, 'ab'), (36, 'a'), (37, 'ab'), (38, 'a'), (39, 'ab'),
  (40, 'a'), (41, 'ab'), (42, 'a'), (43, 'ab'), (44, 'a'), (45, 'ab'), (46, 'a'), (47, 'ab'), (48, 'a'), (49, 'ab'))
order by id;
--= 2
--= 5
--= 6
--= 7
--= 8
