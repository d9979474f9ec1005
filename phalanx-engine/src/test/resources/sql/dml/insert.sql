-- INSERT converts each value to its column, and changes nothing if one does not fit.
create table t (id integer not null, price number(4,2), code char(3), note varchar2(4), day date);

insert into t values (1, 1.005, 'a', 'note', date '2024-01-02');
--count 1
insert into t (day, id, price) values ('03-JAN-24', '2', 7), (timestamp '2024-01-04 05:06:07', 2.5, '0.5'), (null, 2 * 2, '');
--count 3
insert into t (id, note) values ((select max(id) + 1 from t), 12), (6, '');
--count 2
select id, price, code || '.', note, day from t order by id;
--= 1|1.01|a  .|note|2024-01-02
--= 2|7|.|NULL|2024-01-03
--= 3|0.5|.|NULL|2024-01-04 05:06:07.0
--= 4|NULL|.|NULL|NULL
--= 5|NULL|.|12|NULL
--= 6|NULL|.|NULL|NULL

-- A query does not see the rows that its own statement inserts.
insert into t (price, id, day) select id / 3, id + 10, null from t;
--count 6
insert into t (id) with top as (select max(id) m from t) select a.m + b.m from top a, top b;
select id, price from t where id in (11, 12, 32) order by id;
--= 11|0.33
--= 12|0.67
--= 32|NULL

insert into t (id, price) values (7);
--! ORA-00947
insert into t (id) values (7), (8, 9);
--! ORA-00913
insert into t select id from t;
--! ORA-00947
insert into t (id, id) values (7, 8);
--! ORA-00957
insert into t (id, prise) values (7, 8);
--! ORA-00904: "PRISE": invalid identifier (did you mean "PRICE"?)
insert into t (id) values (price);
--! ORA-00904
insert into t (id) values (count(*));
--! ORA-00934
insert into t (id, day) values (7, 8);
--! ORA-00932
insert into t (id, price) values (7, 1),
  (8, 99.995);
--! ORA-01438
--! line 2, column 7
insert into t (id, note) values (7, 'longer');
--! ORA-12899
insert into t (id, note) select id, 'n' || id * 100 from t;
--! ORA-12899
insert into t (note) values ('x');
--! ORA-01400
insert into dual values ('Y');
--! ORA-01732
insert into v$parameter (name) values ('x');
--! ORA-01732
insert into nowhere values (1);
--! ORA-00942
select count(*) from t;
--= 13

-- A literal is stored just as a computed value is.
create table fitted (n number(4,2), hundreds number(3,-2), c char(4), t timestamp(3));
insert into fitted values (-1.005, 150, 'é', date '2020-01-02'), (0.004, 49, 'abcd', null);
insert into fitted select -1.005, 150, 'é', date '2020-01-02' from dual;
select n, hundreds, c || '.', to_char(t, 'DD'), count(*) from fitted group by n, hundreds, c, t order by 1;
--= -1.01|200|é  .|02|2
--= 0|0|abcd.|NULL|1
insert into fitted (n) values (99.995);
--! ORA-01438
insert into fitted (c) values ('abcé');
--! ORA-12899
