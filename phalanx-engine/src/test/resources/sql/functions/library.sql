select exp(1), ln(10) from dual;
--= 2.7182818284590452353602874713526624978|2.3025850929940456840179914546843642076
select 4 * atan(1), log(2, 1024), sin(0), cos(0), round(acos(-1), 5), tanh(500), round(sinh(0.5), 6), power(4, 0.5) from dual;
--= 3.1415926535897932384626433832795028842|10|0|1|3.14159|1|0.521095|2
select ln(0) from dual;
--! ORA-01428
select remainder(11, 4), round_ties_to_even(2.5), bitand(6, 3), width_bucket(5, 0, 10, 4), width_bucket(10, 0, 10, 4), width_bucket(9, 10, 0, 5) from dual;
--= -1|2|2|3|5|1
select soundex('Ashcraft'), soundex('Lee'), unistr('\00e9\\'), asciistr('é'), reverse('aé'), length(decompose('é')), nchr(233) from dual;
--= A261|L000|é\|\00E9|éa|2|é
select '[' || substrb('aéb', 3) || ']', instrb('éab', 'b'), instrb('abab', 'a', -1) from dual;
--= [ b]|4|3
select nanvl(0d / 0, 7) + 0d - 7 is not nan, lnnvl(null = 1), lnnvl(1 = 1) from dual;
--= true|true|false

select to_number('x' default 7 on conversion error), cast('12' as number default 0 on conversion error), cast(123 as number(2) default -1 on conversion error) from dual;
--= 7|12|-1
select to_date('31.02.2024' default null on conversion error, 'DD.MM.YYYY'), to_char(cast('1.2.2024' as date, 'DD.MM.YYYY'), 'MM') from dual;
--= NULL|02
select validate_conversion('1e3' as number), validate_conversion('x' as date), validate_conversion(null as number), validate_conversion('1,5' as number, '9D9', 'nls_numeric_characters='',.''') from dual;
--= 1|0|1|1

select to_char(date '1998-03-21', 'Year Ddspth'), to_char(date '2024-03-04', 'DL DS Y,YYY'), to_char(to_date('IX 2024', 'RM YYYY'), 'MM') from dual;
--= Nineteen Ninety-Eight Twenty-First|Monday, March 4, 2024 3/4/2024 2,024|09
select to_char(1994, 'FMRN'), to_char(1250, 'TME'), to_char(date '2024-03-04', 'fmDay Month', 'NLS_DATE_LANGUAGE = German') from dual;
--= MCMXCIV|1.25E+03|Montag März
select to_char(1, '9', 'NLS_COLOUR = red') from dual;
--! ORA-12702

-- Each call draws once for each row.
select count(*) from (select level from dual connect by level <= 200) where dbms_random.value between 0.6 and 0.4;
--= 0
select count(distinct a), sum(case when a = b then 1 else 0 end), min(floor(c)), max(floor(c)) from (select dbms_random.value a, dbms_random.value b, dbms_random.value(3, 5) c from dual connect by level <= 200);
--= 200|0|3|4
select length(dbms_random.string('x', 9)), decode(sys_context('userenv', 'session_user'), user, 'me'), sys_context('other', 'x') from dual;
--= 9|me|NULL
select sys_context('USERENV', 'NOTHING') from dual;
--! ORA-02003

alter session set nls_territory = 'GERMANY';
select to_char(1234.5, 'FM9G999D00L'), to_char(1.5), '2,5' + 0 - 2.5, to_char(trunc(date '2024-03-10', 'DAY')), to_char(date '2024-03-10', 'D') from dual;
--= 1.234,50€|1,5|0|04.03.24|7

alter session set nls_length_semantics = char;
create table names (wide varchar2(2), narrow varchar2(2 byte));
insert into names (wide) values ('éé');
insert into names (narrow) values ('éé');
--! ORA-12899

create schema sales;
alter session set current_schema = sales;
select sys_context('USERENV', 'CURRENT_SCHEMA'), concat('a', null, 'b'), binary_double_nan is nan from dual;
--= SALES|ab|true
