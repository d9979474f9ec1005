create table t (g number, x number, y number);
insert into t values (1, 1, 3), (1, 2, 5), (1, 3, 7), (1, 6, 13), (1, null, 100), (2, 5, 1), (3, null, null), (4, -2, 1), (4, 2, 1), (4, 2, 1);

select g, round(variance(x), 6), round(var_samp(x), 6), round(var_pop(x), 6), round(stddev(x), 6), round(stddev_samp(x), 6), round(stddev_pop(x), 6) from t group by g order by g;
--= 1|4.666667|4.666667|3.5|2.160247|2.160247|1.870829
--= 2|0|NULL|0|0|NULL|0
--= 3|NULL|NULL|NULL|NULL|NULL|NULL
--= 4|5.333333|5.333333|3.555556|2.309401|2.309401|1.885618
select variance(distinct x), var_pop(distinct x), count(*) from t where g = 4;
--= 8|4|3
select g, regr_count(y, x), regr_slope(y, x), regr_intercept(y, x), regr_r2(y, x), corr(y, x), covar_pop(y, x) from t group by g order by g;
--= 1|4|2|1|1|1|7
--= 2|1|NULL|NULL|NULL|NULL|0
--= 3|0|NULL|NULL|NULL|NULL|NULL
--= 4|3|0|1|1|NULL|0
select regr_avgx(y, x), regr_avgy(y, x), regr_sxx(y, x), regr_syy(y, x), regr_sxy(y, x), round(covar_samp(y, x), 4), corr(-y, x) from t where g = 1;
--= 3|7|14|56|28|9.3333|-1
select corr(distinct x, y) from t;
--! ORA-30482
select corr(x) from t;
--! ORA-00909

-- A large mean, a constant that cannot be squared exactly, and doubles.
select var_pop(x + 1e17), var_pop(1 / 3 + x * 0), to_number(var_pop(to_binary_double(x) + 1e15)), to_number(covar_pop(to_binary_double(x) + 1e12, y)) from t where g = 1;
--= 3.5|0|3.5|7
select round(to_number(stddev_pop(x * 1e100d) / 1e100d), 6), round(to_number(stddev_pop(x * 1e-100d) * 1e100d), 6), to_char(variance(x * 1e300d * 1e300d)) from t where g = 1;
--= 1.870829|1.870829|Nan
select var_pop((select max(u.x) from t u where u.x = t.x)) from t where g = 1;
--= 3.5

select g, bit_and_agg(x), bit_or_agg(x), bit_xor_agg(x), bit_xor_agg(distinct x), boolean_and_agg(x > 1), boolean_or_agg(x > 5), any_value(g) from t group by g order by g;
--= 1|0|7|6|6|false|true|1
--= 2|5|5|5|5|true|false|2
--= 3|NULL|NULL|NULL|NULL|NULL|NULL|3
--= 4|2|-2|-2|-4|false|false|4
select bit_or_agg(1e40) from t;
--! ORA-01428

select g, approx_count_distinct(x), approx_count_distinct('a' || y), approx_count_distinct(date '2020-01-01' + x), count(distinct y) from t group by g order by g;
--= 1|4|5|4|5
--= 2|1|1|1|1
--= 3|0|1|0|0
--= 4|2|1|2|1
select approx_count_distinct(x), approx_count_distinct(null) from t where g = 9;
--= 0|0
