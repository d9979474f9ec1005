select hextoraw('a0f'), rawtohex('é'), utl_raw.cast_to_varchar2('4142'), utl_raw.length(utl_raw.cast_to_raw('é')) from dual;
--= 0A0F|C3A9|AB|2
select utl_raw.substr('010203', -2, 1), utl_raw.concat('01', null, '02'), utl_raw.bit_xor('0F0F', 'FF'), utl_raw.reverse('0102') from dual;
--= 02|0102|F00F|0201
select utl_raw.cast_to_varchar2(utl_encode.base64_encode(utl_raw.cast_to_raw('px'))), dbms_lob.substr('granule', 3, 2), dbms_lob.getlength('é') from dual;
--= cHg=|ran|1
select hextoraw('xy') from dual;
--! ORA-01465
select standard_hash('abc', 'MD5'), standard_hash('abc') from dual;
--= 900150983CD24FB0D6963F7D28E17F72|A9993E364706816ABA3E25717850C26C9CD0D89D
select dump('abc'), dump(123.45), dump(-1), vsize(1000), vsize(date '2024-01-01') from dual;
--= Typ=96 Len=3: 97,98,99|Typ=2 Len=4: 194,2,24,46|Typ=2 Len=3: 62,100,102|2|7
select count(distinct ora_hash(level, 7)), max(ora_hash(level, 7)), count(distinct sys_guid()) from dual connect by level <= 200;
--= 8|7|200

create table blobs (id raw(2), note clob, weight binary_float);
insert into blobs values ('ff', 'a', 0.1), (hextoraw('0001'), empty_clob(), 16777217);
select id, note, cast(weight as number), to_char(weight + 1) from blobs order by id;
--= 0001|NULL|16777216|1.6777216E+007
--= FF|a|0.1|1.1E+000
select count(*) from blobs where id = 'Ff' and weight = 0.1;
--= 1
insert into blobs (id) values ('010203');
--! ORA-12899
