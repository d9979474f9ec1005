create table notes (id number, body clob, brief varchar2(32767 char));
insert into notes (id, body) select level, rpad(to_clob(level), 100000 * level, 'xy') from dual connect by level <= 10;
select data_type from user_tab_columns where table_name = 'NOTES' and column_name = 'BODY';
--= CLOB
--reopen
select max(length(body)), sum(dbms_lob.getlength(body)), count(distinct body) from notes;
--= 1000000|5500000|10
select length(body || 'z'), length(upper(body)), length(replace(body, 'x', 'xx')), instr(body || 'z', 'z'),
  length(regexp_replace(body, 'y', 'yy')), substr(body, -2), length(nvl(brief, body)) from notes where id = 1;
--= 100001|100000|150000|100001|149999|yx|100000
select a.id from notes a join notes b on a.body = b.body where a.id > 7 order by a.body;
--= 10
--= 8
--= 9
select length(lag(body) over (order by id)) from notes where id < 3 order by id;
--= NULL
--= 100000
select length(substrb(body, 2)) from notes where id = 1;
--= 99999
select length(body || body) from notes where id = 10;
--! ORA-01489
select cast(body as varchar2(10)) from notes;
--! ORA-25137
update notes set brief = body where id = 1;
--! ORA-12899
select listagg(body) within group (order by id) from notes where id = 1;
--! ORA-01489
select length(rpad('x', 32767) || 'y') from dual;
--! ORA-01489
update notes set body = body || 'end', brief = substr(body, 1, 3) where id = 2;
select length(body), brief from notes where id = 2;
--= 200003|2xy
