create table emp (id number, dept varchar2(5), pay number, hired date);
insert into emp values
  (1, 'a', 100, date '2020-01-01'), (2, 'a', 200, date '2020-01-03'), (3, 'a', 200, date '2020-02-01'),
  (4, 'a', null, date '2020-03-01'), (5, 'b', 50, date '2021-01-01'), (6, 'b', 150, null),
  (7, null, 300, date '2020-01-02');

-- Several orders in one query, beside plain and DISTINCT aggregates.
select dept, listagg(id, ',') within group (order by id desc), listagg(distinct pay, '+') within group (order by pay),
  median(pay), min(id) keep (dense_rank last order by pay nulls first), count(*) keep (dense_rank first order by pay desc nulls last),
  stats_mode(pay), count(distinct pay), sum(pay)
from emp group by dept order by dept;
--= a|4,3,2,1|100+200|200|2|2|200|2|500
--= b|6,5|50+150|100|6|1|50|2|200
--= NULL|7|300|300|7|1|300|1|300

select percentile_cont(0.25) within group (order by pay), percentile_cont(0.25) within group (order by pay desc),
  percentile_disc(0.5) within group (order by pay), percentile_disc(0.5) within group (order by pay desc),
  percentile_disc(0) within group (order by dept), percentile_cont(1) within group (order by pay),
  median(hired), approx_median(pay), median(cast(pay as binary_double))
from emp;
--= 112.5|200|150|200|a|300|2020-01-17 12:00:00.0|175|175

select rank(200) within group (order by pay), dense_rank(250) within group (order by pay),
  rank('a', 150) within group (order by dept desc, pay), cume_dist(200) within group (order by pay),
  round(percent_rank(null) within group (order by pay), 3)
from emp;
--= 4|5|5|0.75|0.857

select listagg(dept), median(pay), max(id) keep (dense_rank first order by id), rank(1) within group (order by id)
from emp where id < 0;
--= NULL|NULL|NULL|1

select dept, median(pay), listagg(id) within group (order by id) from emp where id < 7 group by rollup (dept) order by 1;
--= a|200|1234
--= b|100|56
--= NULL|150|123456

select id, listagg(id, '-') within group (order by id) over (partition by dept), median(pay) over (partition by dept),
  max(id) keep (dense_rank first order by pay) over (), percentile_disc(0.5) within group (order by pay) over ()
from emp where id > 2 order by id;
--= 3|3-4|200|5|150
--= 4|3-4|200|5|150
--= 5|5-6|100|5|150
--= 6|5-6|100|5|150
--= 7|7|300|5|150

select dept from emp group by dept having median(pay) > 100 order by listagg(id) desc;
--= NULL
--= a
select median(count(*)) from emp group by dept;
--= 2
select id, (select listagg(i.id, '/') within group (order by i.id) from emp i where i.id < o.id) from emp o where id < 4 order by id;
--= 1|NULL
--= 2|1
--= 3|1/2

select listagg(rpad('x', 10000, 'x'), ',') from emp;
--! ORA-01489
select ltrim(listagg(rpad('x', 10000, 'x'), ',' on overflow truncate), 'x,'),
  ltrim(listagg(rpad('x', 10000, 'x'), ',' on overflow truncate '>' without count), 'x,')
from emp;
--= ...(4)|>

select percentile_cont(1.5) within group (order by pay) from emp;
--! ORA-01428
select percentile_cont(0.5) from emp;
--! WITHIN GROUP
select rank(1, 2) within group (order by pay) from emp;
--! ORA-00909
select median(pay) over (order by id) from emp;
--! ORA-30487
select id from emp where median(pay) > 0;
--! ORA-00934
