--unforced
alter session enable resumable timeout 60;
alter session set events '10150 trace name context forever, level 1';
alter session set query_rewrite_enabled = false nls_date_format = 'YYYY';
select to_char(date '2024-03-09') from dual;
--= 2024
create sequence tickets maxvalue 1.00000000000000E+27;
create sequence halves increment by 0.5;
--! ORA-04001
create table letters (id number, title national character varying(2), body clob, draft long varchar)
  lob (body) store as (tablespace users enable storage in row index (storage (initial 64K)))
  lob (draft) store as securefile
  inmemory distribute auto for service default no duplicate no inmemory (title)
  clustering by linear order (id) yes on load without materialized zonemap
  filesystem_like_logging no memoptimize for read parallel 2;
alter table letters disable all triggers;
alter table letters modify lob (body) (nocache);
alter table letters deallocate unused;
truncate table letters preserve materialized view log reuse storage;
insert into letters values (1, 'éé', 'kept', 'dropped');
commit write batch nowait;
alter table letters set unused (draft);
alter table letters drop unused columns;
select * from letters;
--= 1|éé|kept
select trim(degree) from user_tables where table_name = 'LETTERS';
--= 2
alter table letters read only;
--! ORA-03001
create table secrets (code varchar2(9) encrypt);
--! ORA-03001
