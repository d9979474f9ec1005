create table emp (id number, dept varchar2(5), pay number, hired date);
insert into emp values
  (1, 'a', 100, date '2020-01-01'), (2, 'a', 200, date '2020-01-03'), (3, 'a', 200, date '2020-02-01'),
  (4, 'a', null, date '2020-03-01'), (5, 'b', 50, date '2021-01-01'), (6, 'b', 150, null),
  (7, null, 300, date '2020-01-02');

select id, row_number() over (order by pay, id), rank() over (order by pay), dense_rank() over (order by pay desc),
  round(percent_rank() over (partition by dept order by pay), 2), cume_dist() over (partition by dept order by pay),
  ntile(3) over (order by id)
from emp order by id;
--= 1|2|2|5|0|0.25|1
--= 2|4|4|3|0.33|0.75|1
--= 3|5|4|3|0.33|0.75|1
--= 4|7|7|1|1|1|2
--= 5|1|1|6|0|0.5|2
--= 6|3|3|4|1|1|3
--= 7|6|6|2|0|1|3

-- The default is for a row that does not exist, not for a NULL in one that does.
select id, lag(pay) over (order by id), lead(pay, 2, -1) over (order by id), lag(pay, 0) over (order by id),
  lag(pay, 1, 0) ignore nulls over (order by id), lead(dept, id, 'none') over (order by id)
from emp order by id;
--= 1|NULL|200|100|0|a
--= 2|100|NULL|200|100|a
--= 3|200|50|200|200|b
--= 4|200|150|NULL|200|none
--= 5|NULL|300|50|200|none
--= 6|50|-1|150|50|none
--= 7|150|-1|300|150|none

-- With ORDER BY alone, the frame ends with the row's peers.
select id, sum(pay) over w, last_value(pay) over w, count(*) over (w rows unbounded preceding) * 0,
  nth_value(pay, 2) from last ignore nulls over (w rows between unbounded preceding and unbounded following),
  first_value(hired) over (partition by dept order by id desc), ratio_to_report(pay) over (partition by dept)
from emp window w as (partition by dept order by pay) order by id;
--= 1|100|100|0|200|2020-03-01|0.2
--= 2|500|200|0|200|2020-03-01|0.4
--= 3|500|200|0|200|2020-03-01|0.4
--= 4|500|NULL|0|200|2020-03-01|NULL
--= 5|50|50|0|50|NULL|0.25
--= 6|200|150|0|50|NULL|0.75
--= 7|300|300|0|NULL|2020-01-02|1

select id, count(*) over (order by hired range 1.5 preceding),
  count(*) over (order by hired range between interval '1' month preceding and current row),
  max(id) over (order by hired desc range between current row and interval '2' day following)
from emp order by id;
--= 1|1|1|1
--= 2|2|3|7
--= 3|1|4|3
--= 4|1|2|4
--= 5|1|1|5
--= 6|1|1|6
--= 7|2|2|7

-- Offsets may differ from row to row.
select id, sum(id) over (order by id rows between mod(id, 3) preceding and current row) from emp order by id;
--= 1|1
--= 2|3
--= 3|3
--= 4|7
--= 5|12
--= 6|6
--= 7|13

select id, count(distinct pay) over (partition by dept), sum(distinct pay) over (order by id),
  variance(pay) over (order by id rows 1 preceding), avg(pay) filter (where id > 1) over (partition by dept),
  sum(cast(pay as binary_double)) over (order by id rows 1 preceding)
from emp where id < 6 order by id;
--= 1|2|100|0|200|100
--= 2|2|300|5000|200|300
--= 3|2|300|0|200|400
--= 4|2|300|0|200|200
--= 5|1|350|0|50|50

select id, count(distinct dept) over (order by hired range interval '2' day preceding),
  count(distinct pay) over (order by dept range current row)
from emp order by id;
--= 1|1|2
--= 2|1|2
--= 3|1|2
--= 4|1|2
--= 5|1|2
--= 6|1|2
--= 7|1|1

-- Over groups, in ORDER BY, and before DISTINCT.
select dept, sum(pay) total, sum(sum(pay)) over (), rank() over (order by count(*) desc)
from emp group by dept having count(*) > 1 order by row_number() over (order by total);
--= b|200|700|2
--= a|500|700|1
select distinct dept, count(*) over (partition by dept) from emp order by 1;
--= a|4
--= b|2
--= NULL|1
select dept, rank() over (partition by grouping(dept) order by sum(pay) desc) r
from emp where dept is not null group by rollup (dept) order by 1;
--= a|1
--= b|2
--= NULL|1
select sum(pay) over (), row_number() over (order by id) from emp where id < 0;
--count 0

select id, rank() over (partition by dept order by pay desc nulls last) r from emp qualify r = 1 order by id;
--= 2|1
--= 3|1
--= 6|1
--= 7|1
select id from emp qualify dense_rank() over (order by pay) <= 4 and id > 2 order by id;
--= 3
--= 5
--= 6
select count(*) from (select dept from emp group by dept qualify rank() over (order by max(id)) < 3);
--= 2

-- Only a filter on the partition keys may go below the window.
select id, n from (select id, dept, count(*) over (partition by dept) n from emp) where id = 1 and dept = 'a';
--= 1|4
select id, n from (select id, rank() over (order by id) r, count(*) over () n from emp) where r <= 1;
--= 1|7

-- In correlated subqueries, and with subqueries as operands.
select id, (select max(s) from (select sum(i.pay + o.id) over (order by i.id rows 1 preceding) s
                                from emp i where i.dept = o.dept and i.id <= o.id))
from emp o order by id;
--= 1|101
--= 2|304
--= 3|406
--= 4|408
--= 5|55
--= 6|212
--= 7|NULL
select id, avg((select max(i.pay) from emp i where i.id = o.id + 4)) over (order by id) from emp o where id < 3 order by id;
--= 1|50
--= 2|100

select id from emp where pay < 300 order by pay desc fetch first 1 row with ties;
--count 2
select pay from emp order by pay offset 2 rows fetch next 2 rows with ties;
--= 150
--= 200
--= 200
select id from emp order by -id fetch first 30 percent rows only;
--= 7
--= 6
--= 5
select pay from emp order by pay fetch first 50 percent rows with ties;
--count 5
select id from emp fetch first 2 rows with ties;
--count 2
select id from emp order by id fetch first 0 percent rows only;
--count 0

select id from emp where rank() over (order by id) = 1;
--! ORA-30483
select sum(rank() over (order by id)) from emp;
--! ORA-30483
select sum(rank() over (order by id)) over () from emp;
--! ORA-30483
select upper(dept) over () from emp;
--! ORA-30483
select rank() from emp;
--! ORA-30484
select lag(id) over () from emp;
--! ORA-30485
select sum(id) over (order by id, pay range 1 preceding) from emp;
--! ORA-30486
select sum(id) over (order by id rows between current row and 1 preceding) from emp;
--! ORA-30486
select sum(id) over (order by dept range 1 preceding) from emp;
--! ORA-00902
select sum(id) over (order by id rows -1 preceding) from emp;
--! ORA-01428
select sum(id) over (order by id range -1 preceding) from emp;
--! ORA-01428
select ntile(0) over (order by id) from emp;
--! ORA-01428
select dept, sum(pay) over () from emp group by dept;
--! ORA-00979
select count(distinct id) over (order by id rows 1 preceding exclude current row) from emp;
--! ORA-30487
select count(distinct id) over (order by hired range interval '1' month preceding) from emp;
--! ORA-30487
