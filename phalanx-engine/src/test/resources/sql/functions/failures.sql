-- A call whose literals rule out an error is a hash key like any other.
create table events as select level id, date '2020-01-01' + level day, 'x' || level name from dual connect by level <= 100;

explain plan for
select count(*) from events a join events b
on a.id = b.id and to_char(a.day, 'YYYY') = to_char(b.day, 'YYYY') and trunc(a.day, 'MM') = trunc(b.day, 'MM')
and a.id / 2 = b.id / 2 and lpad(a.name, 9) = lpad(b.name, 9) and trim('x' from a.name) = to_char(b.id, 'FM999')
and to_char(a.day) = to_char(b.day) and instr(a.name, '1', 1, 2) = instr(b.name, '1', 1, 2);
select * from table(dbms_xplan.display);
--has access\(.*TO_CHAR
--lacks filter\(

-- With bad literals it still sees only the rows that reach it.
select count(*) from (select a.* from events a join events b on a.id = b.id + 100)
where id / 0 = 1 or to_char(day, 'nonsense') = 'x' or trim('xy' from name) = 'x' or lpad(name, 40000) = 'x';
--= 0
select count(*) from events where to_char(day, 'nonsense') = 'x';
--! ORA-01821
select trunc(date '0001-01-01', 'DAY') from dual;
--! ORA-01841
