select regexp_substr('a,bé,c', '[^,]+', 1, 2), regexp_substr('k=v', '(\w)=(\w)', 1, 1, null, 2), regexp_substr('abc', 'x') from dual;
--= bé|v|NULL
select regexp_replace('Ann Lee', '([[:alpha:]]+) ([[:alpha:]]+)', '\2, \1'), regexp_replace('a1b22', '\d', null), regexp_replace('aaa', 'a', 'b', 1, 2) from dual;
--= Lee, Ann|ab|aba
select regexp_instr('éab ab', 'ab', 1, 2), regexp_instr('éab', 'a', 1, 1, 1), regexp_count('aAa', 'a', 1, 'i'), regexp_replace('ab', 'x*', '-') from dual;
--= 5|3|3|-a-b-
select regexp_count('a' || chr(10) || 'a', '^a$', 1, 'm'), regexp_substr('<a><b>', '<.*?>'), regexp_substr('xééy', '([[=e=]])\1') from dual;
--= 2|<a>|éé
select count(*) from dual where regexp_like('Abc', '^a b', 'ix') and not regexp_like('abc', '^b');
--= 1
select regexp_substr('a', '(a') from dual;
--! ORA-12725
select regexp_substr('a', '[a') from dual;
--! ORA-12726
select regexp_substr('a', '((a{999}b){999}){999}') from dual;
--! ORA-12733
select regexp_substr('a', 'a', 0) from dual;
--! ORA-01428
select regexp_count('a', 'a', 1, 'q') from dual;
--! ORA-01760
select regexp_replace('abc', null, 'x') from dual;
--= abc
