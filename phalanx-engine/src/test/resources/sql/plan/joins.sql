create table n as select level id, mod(level, 20) + 1 next from dual connect by level <= 20;
create table divisors (id integer, d integer);
insert into divisors values (1, 2), (2, 0), (3, 4), (4, 0);
create table chosen (id integer);
insert into chosen select id from n where id in (1, 3) or id > 4;

-- A condition that can fail sees only the rows that the joins below it have kept.
select count(*) from divisors v join chosen c on c.id = v.id join n on n.id = 8 / v.d;
--= 2
select count(*) from divisors v join n on n.id = v.id and n.next > 5 * (1 - sign(v.d)) and n.next >= 4 / v.d;
--= 2
select count(*) from divisors where d <> 0 and id + d > 0 and 8 / d = 2;
--= 1

-- Two columns of one table that equal the same third are equal to each other.
select count(*) from divisors v, n, chosen c where v.id = n.id and v.d = c.id and n.id = c.id;
--= 0

-- Keys of different scales and dictionaries.
create table prices (amount number(6, 2), label varchar2(5));
insert into prices values (1, 'one'), (1.5, 'half'), (3, 'three');
create table names (id integer, label varchar2(5));
insert into names values (1, 'one'), (2, 'two'), (3, 'tres');
select p.amount, m.id from prices p full join names m on m.id = p.amount and m.label = p.label order by 1, 2;
--= 1|1
--= 1.5|NULL
--= 3|NULL
--= NULL|2
--= NULL|3

-- A total that may pass 64 bits.
select sum(a.id * 100000000000000000) from n a, n b;
--= 420000000000000000000

-- Tables that nothing connects.
select count(*) from n a, divisors v, n b, chosen c where a.id = b.id and v.id = c.id;
--= 40

-- The first rows of each outer row's subquery.
select id, (select m.id from n m where m.id > n.id order by m.id desc fetch first 1 row only) from n where id > 18 order by 1;
--= 19|20
--= 20|NULL

-- More tables than one group of joins holds.
select count(*) from
n t0, n t1, n t2, n t3, n t4, n t5, n t6, n t7, n t8, n t9, n t10, n t11,
n t12, n t13, n t14, n t15, n t16, n t17, n t18, n t19, n t20, n t21, n t22, n t23,
n t24, n t25, n t26, n t27, n t28, n t29, n t30, n t31, n t32, n t33, n t34, n t35,
n t36, n t37, n t38, n t39, n t40, n t41, n t42, n t43, n t44, n t45, n t46, n t47,
n t48, n t49, n t50, n t51, n t52, n t53, n t54, n t55, n t56, n t57, n t58, n t59,
n t60, n t61, n t62, n t63, n t64, n t65, n t66, n t67, n t68, n t69
where t0.id = t1.next and t1.id = t2.next and t2.id = t3.next and t3.id = t4.next
and t4.id = t5.next and t5.id = t6.next and t6.id = t7.next and t7.id = t8.next
and t8.id = t9.next and t9.id = t10.next and t10.id = t11.next and t11.id = t12.next
and t12.id = t13.next and t13.id = t14.next and t14.id = t15.next and t15.id = t16.next
and t16.id = t17.next and t17.id = t18.next and t18.id = t19.next and t19.id = t20.next
and t20.id = t21.next and t21.id = t22.next and t22.id = t23.next and t23.id = t24.next
and t24.id = t25.next and t25.id = t26.next and t26.id = t27.next and t27.id = t28.next
and t28.id = t29.next and t29.id = t30.next and t30.id = t31.next and t31.id = t32.next
and t32.id = t33.next and t33.id = t34.next and t34.id = t35.next and t35.id = t36.next
and t36.id = t37.next and t37.id = t38.next and t38.id = t39.next and t39.id = t40.next
and t40.id = t41.next and t41.id = t42.next and t42.id = t43.next and t43.id = t44.next
and t44.id = t45.next and t45.id = t46.next and t46.id = t47.next and t47.id = t48.next
and t48.id = t49.next and t49.id = t50.next and t50.id = t51.next and t51.id = t52.next
and t52.id = t53.next and t53.id = t54.next and t54.id = t55.next and t55.id = t56.next
and t56.id = t57.next and t57.id = t58.next and t58.id = t59.next and t59.id = t60.next
and t60.id = t61.next and t61.id = t62.next and t62.id = t63.next and t63.id = t64.next
and t64.id = t65.next and t65.id = t66.next and t66.id = t67.next and t67.id = t68.next
and t68.id = t69.next;
--= 20
