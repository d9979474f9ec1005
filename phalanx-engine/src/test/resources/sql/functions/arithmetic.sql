-- NUMBER is decimal and exact to 38 digits.
select 7 / 2, 0.1 + 0.7, 1.10 * 1.10, 3 - 4.25, -(2 - 5) from dual;
--= 3.5|0.8|1.21|-1.25|3
select 2 / 3 from dual;
--= 0.66666666666666666666666666666666666667
select 9223372036854775807 + 1, 4294967296 * 4294967296 from dual;
--= 9223372036854775808|18446744073709551616
select to_char(1e125 * 9), 1e-100 * 1e-100 from dual;
--= 9E+125|0
select 1e125 * 10 from dual;
--! ORA-01426
select 1 / 0 from dual;
--! ORA-01476
select 1 + null, null / 0 from dual;
--= NULL|NULL

-- Text meets a number as a number, and BINARY_DOUBLE makes the operation a double.
select '40' + 2, ' 1e2 ' * '3' from dual;
--= 42|300
select 'forty' + 2 from dual;
--! ORA-01722
select to_binary_double(1) / 0, to_binary_double('0.1') + 0.2 from dual;
--= Infinity|0.30000000000000004

select mod(23, 7), mod(-23, 7), mod(23, -7), mod(23, 0), mod(5.5, 2), mod(1e40, 7) from dual;
--= 2|-2|2|23|1.5|4
select round(0.5), round(-0.5), round(2.345, 2), round(1250, -2), round(1.5, 10), round(49, -2) from dual;
--= 1|-1|2.35|1300|1.5|0
select trunc(9.99), trunc(-9.99), trunc(2.349, 2), trunc(1299, -2), round(1 / 3, 2.9) from dual;
--= 9|-9|2.34|1200|0.33
select ceil(1.01), ceil(-1.99), floor(1.99), floor(-1.01), abs(-0.5), sign(-8), sign(0) from dual;
--= 2|-1|1|-2|0.5|-1|0
select round(to_binary_double(2.5)), round(to_binary_double(3.5)) from dual;
--= 2|4

select power(2, 100), power(-1.5, 3), power(2, -2), power(0, 0), power(81, 0.25) from dual;
--= 1267650600228229401496703205376|-3.375|0.25|1|3
select sqrt(2), power(2, 0.5), sqrt(0.0144) from dual;
--= 1.4142135623730950488016887242096980786|1.4142135623730950488016887242096980786|0.12
select power(1 + 1e-37, 1e37), power(0.5, 1e9), power(-1, 1e9 + 1) from dual;
--= 2.7182818284590452353602874713526624976|0|-1
select power(10, 126) from dual;
--! ORA-01426
select power(-8, 0.5) from dual;
--! ORA-01428
select sqrt(-1) from dual;
--! ORA-01428

-- The first argument decides between numbers and text.
select greatest(10, '9'), greatest('10', 9), least(2.5, 2), least(1, null) from dual;
--= 10|9|2|NULL
select mod(1) from dual;
--! ORA-00909
