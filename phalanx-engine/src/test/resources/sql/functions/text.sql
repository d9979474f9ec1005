select 'a' || null || 1.50, concat(null, null), concat('x', 'y') from dual;
--= a1.5|NULL|xy
select length('größe'), lengthb('größe'), length(null), length(120) from dual;
--= 5|7|NULL|3

select substr('größe', 3, 2), substr('größe', -2), substr('größe', 0, 1), substr('größe', 1.9, 2.9) from dual;
--= öß|ße|g|gr
select substr('abc', 4), substr('abc', -4), substr('abc', 2, -1), substr('abc', 2, 1e30) from dual;
--= NULL|NULL|NULL|bc
select instr('ééxéé', 'é', 3), instr('aaaa', 'aa', 1, 3), instr('abab', 'ab', -1, 2), instr('a', 'b') from dual;
--= 4|3|1|0
select instr('abc', 'a', 0), instr('abc', 'a', -9), instr('abc', 'c', 9) from dual;
--= 0|0|0
select instr('abc', 'a', 1, 0) from dual;
--! ORA-01428

select upper('élan`z{'), lower('ÉLAN@Z['), initcap('o''neil mcDONALD-3rd éa') from dual;
--= ÉLAN`Z{|élan@z[|O'Neil Mcdonald-3rd Éa

select trim('  a b  '), trim('  '), ltrim('xyéxa', 'éxy'), rtrim('1.500', '0.'), ltrim(' a ') || '.' from dual;
--= a b|NULL|a|1.5|a .
select trim(leading '0' from '00700'), trim(trailing '0' from '00700'), trim('0' from '00700') from dual;
--= 700|007|7
select trim('ab' from 'abc') from dual;
--! ORA-30001

select lpad(7, 3, '0'), rpad('a', 6, 'éb'), rpad('größe', 3), lpad('a', 0), lpad('a', 3, null) from dual;
--= 007|aébébé|grö|NULL|NULL
select length(rpad('x', 32767)) from dual;
--= 32767
select rpad('x', 32767) || 'y' from dual;
--! ORA-01489
select rpad('x', 1e12, 'ab') from dual;
--! ORA-01489

select replace('aXbXc', 'X', '--'), replace('aXb', 'X'), replace('ab', null, 'c'), replace('aa', 'a') from dual;
--= a--b--c|ab|ab|NULL
select chr(65), ascii('Az'), ascii('é'), chr(50089), chr(233) from dual;
--= A|65|50089|é|é
select chr(256) from dual;
--! ORA-01428

create table words (word varchar2(20));
insert into words values ('queue'), ('qué'), ('50%'), ('a_b'), ('axb'), (null);
select word from words where word like 'qu_' order by word;
--= qué
select word from words where word like '%u%e' order by word;
--= queue
select word from words where word not like '%u%' order by word;
--= 50%
--= a_b
--= axb
select word from words where word like '%!%' escape '!' or word like 'a!_b' escape '!' order by word;
--= 50%
--= a_b
select word from words where word like 'a!b' escape '!';
--! ORA-01424
select word from words where word like 'a' escape '!!';
--! ORA-01425

-- The standard's SUBSTRING does not count from the end.
select substring('phalanx' from 2 for 3), substring('phalanx' from -1 for 4), substring('phalanx' from 5), substring('phalanx', 0, 1) from dual;
--= hal|ph|anx|NULL

select translate('a-b c', '- ', '_'), translate('née', 'ée', 'e日'), translate('aa', 'aa', 'xy'), translate('b', 'ab', 'x'), translate('a', 'a', '') from dual;
--= a_bc|ne日|xx|NULL|NULL
select 'a' || null || 1 || 'b' || 2.5 || 'c' from dual;
--= a1b2.5c
select dummy || 'a' || 'b' from dual group by dummy || 'a';
--= Xab

-- The shorter CHAR is padded, so its blank sorts after a tab.
create table padded (short char(1), longer char(3));
insert into padded values ('a', 'a' || chr(9)), ('a', 'a'), ('a', 'ab');
select short > longer, short = longer, short <= longer from padded order by longer;
--= true|false|false
--= false|true|true
--= false|false|true
