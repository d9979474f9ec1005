package dev.phalanx.function;

import java.util.ArrayList;
import java.util.List;

/**
 * Which classes define which names, so that a statement loads only those that it calls. It is only
 * a shortcut: a name that is missing here is looked for in all classes. {@code
 * FunctionReferenceTest} writes the table.
 */
final class FunctionIndex {
  /** A class, and then names of its functions. A class may have several lines. */
  static final String TABLE =
      """
      number.Arithmetic: * + - / ;
      text.Like: LIKE ;
      text.Substrings: DBMS_LOB.GETLENGTH DBMS_LOB.INSTR INSTR INSTR4 INSTRC LENGTH LENGTH4 ;
      text.Substrings: LENGTHB LENGTHC LTRIM RTRIM SUBSTR SUBSTR4 SUBSTRC SUBSTRING TRIM ;
      text.Substrings: TRIM_LEADING TRIM_TRAILING UNPAD ;
      number.NumberFunctions: ABS BINARY_DOUBLE_INFINITY BINARY_DOUBLE_NAN BINARY_FLOAT_INFINITY ;
      number.NumberFunctions: BINARY_FLOAT_NAN CEIL FLOOR GREATEST IS_INFINITE IS_NAN LEAST MOD ;
      number.NumberFunctions: ROUND SIGN SINGLE_ROW TO_BINARY_DOUBLE TO_BINARY_FLOAT TO_NUMBER ;
      number.NumberFunctions: TRUNC ;
      datetime.DateArithmetic: + - ADD_MONTHS LAST_DAY MONTHS_BETWEEN NEXT_DAY ;
      datetime.DateFunctions: EXTRACT_DAY EXTRACT_HOUR EXTRACT_MINUTE EXTRACT_MONTH ;
      datetime.DateFunctions: EXTRACT_SECOND EXTRACT_YEAR FLOOR GREATEST LEAST ROUND TRUNC ;
      text.TextFunctions: CONCAT GREATEST INITCAP LEAST LOWER LPAD NLS_INITCAP NLS_LOWER ;
      text.TextFunctions: NLS_UPPER REPLACE RPAD TO_CHAR TO_CLOB TO_NCHAR TO_NCLOB TRANSLATE ;
      text.TextFunctions: UPPER || ;
      datetime.DateFormats: SPELL_JULIAN_DAY TO_CHAR TO_DATE TO_NCHAR TO_TIMESTAMP ;
      datetime.DateFormats: TO_TIMESTAMP_TZ TO_UTC_TIMESTAMP_TZ WITHOUT_NANOSECONDS ;
      number.NumberFormats: TO_BINARY_DOUBLE TO_BINARY_FLOAT TO_CHAR TO_NCHAR TO_NUMBER ;
      number.Powers: POWER SQRT ;
      interval.IntervalArithmetic: * + - / ABS GREATEST LEAST ;
      interval.Intervals: EXTRACT_DAY EXTRACT_HOUR EXTRACT_MINUTE EXTRACT_MONTH EXTRACT_SECOND ;
      interval.Intervals: EXTRACT_YEAR NUMTODSINTERVAL NUMTOYMINTERVAL TO_DSINTERVAL ;
      interval.Intervals: TO_YMINTERVAL ;
      datetime.Clock: CURRENT_DATE CURRENT_TIMESTAMP DBTIMEZONE LOCALTIMESTAMP SESSIONTIMEZONE ;
      datetime.Clock: SYSDATE SYSTIMESTAMP ;
      datetime.ZonedFunctions: + - AT_TIME_ZONE EXTRACT_TIMEZONE_ABBR EXTRACT_TIMEZONE_HOUR ;
      datetime.ZonedFunctions: EXTRACT_TIMEZONE_MINUTE EXTRACT_TIMEZONE_REGION FROM_TZ GREATEST ;
      datetime.ZonedFunctions: LEAST NEW_TIME SYS_EXTRACT_UTC TZ_OFFSET ;
      number.Integers: APPEND_BIT BITAND REMAINDER ROUND_TIES_TO_EVEN WIDTH_BUCKET ;
      number.Transcendentals: ACOS ASIN ATAN ATAN2 COS COSH EXP LN LOG SIN SINH TAN TANH ;
      regex.RegexFunctions: REGEXP_COUNT REGEXP_INSTR REGEXP_LIKE REGEXP_REPLACE REGEXP_SUBSTR ;
      text.ByteFunctions: INSTRB SUBSTRB ;
      text.Spellings: ASCIISTR COMPOSE DBMS_LOB.SUBSTR DECOMPOSE EMPTY_CLOB LENGTH2 NCHR REVERSE ;
      text.Spellings: SOUNDEX UNISTR ;
      text.Collations: NLSSORT NLS_LOWER NLS_UPPER ;
      text.CharacterSets: CONVERT TO_MULTI_BYTE TO_SINGLE_BYTE ;
      raw.RawFunctions: DBMS_LOB.GETLENGTH DBMS_LOB.SUBSTR EMPTY_BLOB GREATEST HEXTORAW LEAST ;
      raw.RawFunctions: RAWTOHEX TO_BLOB UTL_ENCODE.BASE64_DECODE UTL_ENCODE.BASE64_ENCODE ;
      raw.RawFunctions: UTL_RAW.BIT_AND UTL_RAW.BIT_COMPLEMENT UTL_RAW.BIT_OR UTL_RAW.BIT_XOR ;
      raw.RawFunctions: UTL_RAW.CAST_TO_NVARCHAR2 UTL_RAW.CAST_TO_RAW UTL_RAW.CAST_TO_VARCHAR2 ;
      raw.RawFunctions: UTL_RAW.CONCAT UTL_RAW.LENGTH UTL_RAW.REVERSE UTL_RAW.SUBSTR ;
      raw.Digests: DUMP ORA_HASH STANDARD_HASH VSIZE ;
      session.Environment: ORA_DATABASE_NAME SYS_CONTEXT UID USER USERENV ;
      session.RandomValues: DBMS_RANDOM.NORMAL DBMS_RANDOM.RANDOM DBMS_RANDOM.STRING ;
      session.RandomValues: DBMS_RANDOM.VALUE SYS_GUID ;
      text.CharacterCodes: ASCII CHR ;
      text.RowAddresses: CHARTOROWID ROWIDTOCHAR ;
      aggregate.MomentFunctions: CO_MOMENT MOMENT_TERM ;
      aggregate.Sketches: FROM_SKETCH TO_SKETCH ;
      aggregate.Bits: FROM_BITS TO_BITS ;
      number.Sampling: SAMPLE_POINT ;
      """;

  private FunctionIndex() {}

  /** Those of the classes that may define the name. */
  static List<String> ownersOf(String name, List<String> classes) {
    List<String> owners = new ArrayList<>();
    int at = TABLE.indexOf(" " + name + " ");
    for (; at >= 0; at = TABLE.indexOf(" " + name + " ", at + 1)) {
      int line = TABLE.lastIndexOf('\n', at) + 1;
      owners.add(TABLE.substring(line, TABLE.indexOf(':', line)));
    }
    return owners.isEmpty() ? classes : owners;
  }
}
