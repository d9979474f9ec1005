-- Trailing blanks are ignored exactly when both sides are CHAR or literals.
create table words (id integer, short char(3), wide char(6), varying varchar2(6));
insert into words values (1, 'ab', 'ab', 'ab'), (2, 'abc', 'abcd', 'abc '), (3, ' ', ' ', ' ');

select 'a' = 'a  ', 'a  ' = 'a', ' ' = '   ', 'a' < 'a b', cast('a' as varchar2(3)) = 'a ';
--= true|true|true|true|false
select id, short = wide, short < wide, short = varying, varying = 'abc' from words order by id;
--= 1|true|false|false|false
--= 2|false|true|false|false
--= 3|true|false|false|false
select id from words where short = 'ab' and 'ab        ' = wide;
--= 1
select id from words where short in ('abcd', ' ', 'abc  ') order by id;
--has \A2\n3\z
select id from words where short < 'abcd' and short > 'ab' and wide between 'abc' and 'abcd';
--= 2
select count(*) from words a join words b on a.short = b.wide;
--= 2
select id from words where short in (select wide from words) order by id;
--has \A1\n3\z
select case short when 'ab' then 'padded' end, decode(short, 'ab', 'padded', 'exact'), short like 'ab', nvl(short, 'x') = 'ab'
from words where id = 1;
--= padded|exact|false|false
