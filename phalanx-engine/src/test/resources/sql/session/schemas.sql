-- Tables are in the schema PHALANX, and what the system provides is in SYS.
create table t as select 1 n from dual;
select n from phalanx.t;
--= 1
select count(*) from sys.dual;
--= 1
select count(*) from sys.v$pq_tqstat where tq_id < 0;
--= 0
select * from nobody.t;
--! ORA-00942
select * from sys.t;
--! ORA-00942
select * from nobody.dual;
--! ORA-00942
insert into nobody.t values (2);
--! ORA-00942
delete from nobody.t;
--! ORA-00942
explain plan for select * from t;
select * from table(sys.dbms_xplan.display());
--has TABLE ACCESS FULL
select * from table(nobody.dbms_xplan.display());
--! ORA-00904
